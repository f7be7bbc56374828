package charnel.store.release;

import java.util.List;
import java.util.Optional;

/** An earlier release, and the commit that it is built from. */
public record Release(String version, String commit) {
    /** A release is added here when the version is raised past it. */
    public static final List<Release> EARLIER =
            List.of(new Release("1.0.0", "5d32aeac362bbc9a242e380a7a9a5503197b471b"));

    public static Optional<Release> earlier(String version) {
        return EARLIER.stream()
                .filter(release -> release.version.equals(version))
                .findFirst();
    }

    /** Where its jar lies, from the folder that holds the present one. */
    String jarPath() {
        return "releases/charnel-" + version + ".jar";
    }

    public String title() {
        return "Charnel " + version;
    }
}
