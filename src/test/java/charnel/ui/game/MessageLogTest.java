package charnel.ui.game;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MessageLogTest {
    private final MessageLog log = new MessageLog();

    private static List<String> plain(List<Text> rows) {
        return rows.stream().map(Text::toString).toList();
    }

    @Test
    void shortMessagesShareARowAndRepeatsFoldAcrossKeys() {
        log.add("You miss.", Ink.TEXT);
        log.markRead();
        log.add("You miss.", Ink.TEXT);
        log.add("You miss.", Ink.TEXT);
        log.add("It bites (3).", Ink.BAD);
        assertThat(plain(log.show(5))).containsExactly("You miss. (x3) It bites (3).");
        assertThat(log.readRows(4)).isEmpty();
    }

    @Test
    void aFloodIsPagedSoThatEveryMessageIsShown() {
        List<String> flood = IntStream.range(0, 30)
                .mapToObj(number -> "Monster number " + number + " hits you very hard indeed.")
                .toList();
        flood.forEach(message -> log.add(message, Ink.BAD));
        List<String> shown = new ArrayList<>(plain(log.show(5)));
        while (log.hasMore()) {
            log.turnPage();
            assertThat(log.show(5)).hasSizeBetween(1, 5);
            shown.addAll(plain(log.show(5)));
        }
        assertThat(shown).isEqualTo(flood);
    }
}
