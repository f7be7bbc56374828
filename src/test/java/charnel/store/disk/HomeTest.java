package charnel.store.disk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HomeTest {
    @TempDir
    Path folder;

    private final Map<String, String> settings = new HashMap<>(Map.of("os.name", "Linux", "user.home", "/home/ann"));

    @Test
    void eachWayOfNamingTheHomeBeatsTheOneBefore() throws IOException {
        settings.put("user.dir", folder.toString());
        Files.createDirectory(folder.resolve("saves"));
        assertThat(find(null).root()).hasToString("/home/ann/.local/share/charnel");
        settings.put("XDG_DATA_HOME", "/data");
        assertThat(find(null).root()).hasToString("/data/charnel");
        Files.createDirectory(folder.resolve("morgue"));
        assertThat(find(null).root()).isEqualTo(folder);
        settings.put("charnel.checkout", "/checkout");
        assertThat(find(null).root()).hasToString("/checkout");
        settings.put("CHARNEL_HOME", "/named");
        assertThat(find(null).root()).hasToString("/named");
        assertThat(find(Path.of("/flag")).root()).hasToString("/flag");
    }

    @Test
    void otherSystemsHaveTheirOwnDataFolders() {
        settings.put("os.name", "Mac OS X");
        assertThat(find(null).root()).hasToString("/home/ann/Library/Application Support/charnel");
        settings.putAll(Map.of("os.name", "Windows 11", "APPDATA", "/roaming"));
        assertThat(find(null).root()).hasToString("/roaming/charnel");
    }

    @Test
    void aSharedFolderHoldsTheWholeStore() {
        settings.put("CHARNEL_BONES", "/srv/dead");
        Home home = find(folder);
        assertThat(home.bones()).hasToString("/srv/dead");
        assertThat(List.of(home.graveyard(), home.trash(), home.histories()))
                .allMatch(part -> part.startsWith("/srv/dead"));
        assertThat(home.saves()).isEqualTo(folder.resolve("saves"));
    }

    @Test
    void anotherHomesStoreIsSharedAsItLies() throws IOException {
        Home other = Home.at(folder.resolve("other"));
        Files.createDirectories(other.bones());
        for (Path named : List.of(other.bones(), other.saves())) {
            Home home = Home.at(folder).sharing(named);
            assertThat(List.of(home.bones(), home.graveyard(), home.histories()))
                    .containsExactly(other.bones(), other.graveyard(), other.histories());
        }
    }

    private Home find(Path flag) {
        return Home.find(flag, null, settings::get, settings::get);
    }
}
