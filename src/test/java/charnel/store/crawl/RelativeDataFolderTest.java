package charnel.store.crawl;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.store.disk.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RelativeDataFolderTest {
    @Test
    void aRelativeXdgFolderIsIgnoredForOurFilesAndCrawls(@TempDir Path user) throws IOException {
        Map<String, String> settings = Map.of("XDG_DATA_HOME", "near", "HOME", user.toString(), "os.name", "Linux");
        Path morgue = Files.createDirectories(user.resolve(".local/share/crawl/morgue"));
        assertThat(new CrawlFolders(settings::get, settings::get).find()).containsExactly(morgue);
        assertThat(Home.find(null, null, settings::get, settings::get).root())
                .isEqualTo(user.resolve(".local/share/charnel"));
    }
}
