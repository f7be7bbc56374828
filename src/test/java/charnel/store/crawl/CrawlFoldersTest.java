package charnel.store.crawl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.protocol.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrawlFoldersTest {
    @TempDir
    Path user;

    @ParameterizedTest
    @CsvSource({
        "Linux, UNSET, .crawl/morgue",
        "Linux, UNSET, .var/app/org.develz.Crawl/.crawl/morgue",
        "Linux, CRAWL_DIR, elsewhere/morgue",
        "Mac OS X, UNSET, Library/Application Support/Dungeon Crawl Stone Soup/morgue",
        "Windows 11, UNSET, AppData/Roaming/crawl/morgue",
        "Windows 11, APPDATA, elsewhere/crawl/morgue"
    })
    void itFindsTheUsualFolderOrSaysThatItLookedThere(String system, String variable, String folder)
            throws IOException {
        CrawlFolders folders = new CrawlFolders(
                Map.of(variable, user.resolve("elsewhere").toString())::get,
                Map.of("os.name", system, "user.home", user.toString())::get);
        assertThatThrownBy(folders::find)
                .isInstanceOf(UserError.class)
                .hasMessageContaining(user.resolve(folder).toString());
        Files.createDirectories(user.resolve(folder));
        assertThat(folders.find()).containsExactly(user.resolve(folder));
    }
}
