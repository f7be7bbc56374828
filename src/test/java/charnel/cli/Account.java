package charnel.cli;

import charnel.store.save.Edition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A user with a real shell, whose scripts find their home in $HOME and the checkout in $CHECKOUT. */
record Account(Path user) {
    void unpackInto(String folder) throws IOException, InterruptedException {
        sh(
                        user,
                        "mkdir '" + folder + "' && tar -xzf \"$CHECKOUT/target/charnel-" + Edition.VERSION
                                + ".tar.gz\" --strip-components=1 -C '" + folder + "'")
                .ok();
    }

    /** Runs a script under the C locale, with the Java that runs the tests. */
    Desk.Result sh(Path in, String script) throws IOException, InterruptedException {
        Path out = Files.createTempFile(in, "out", "");
        Path err = Files.createTempFile(in, "err", "");
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script)
                .directory(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "HOME",
                        user.toString(),
                        "LC_ALL",
                        "C",
                        "CHECKOUT",
                        Path.of("").toAbsolutePath().toString(),
                        "PATH",
                        System.getProperty("java.home") + "/bin:" + System.getenv("PATH")));
        Process process = builder.start();
        process.getOutputStream().close();
        if (!process.waitFor(2, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return new Desk.Result(process.waitFor(), Files.readString(out), Files.readString(err));
    }
}
