package charnel.ui;

import charnel.content.creature.Vow;
import charnel.sheet.VowWords;
import charnel.sheet.WinRecord;
import charnel.sheet.describe.Describe;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import charnel.ui.screen.ScreenStack;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The vows that the next game will take, and the menu that picks them. */
final class VowChoice {
    private static final int BONUS_COLUMN = 36;
    private static final int DETAIL_ROWS = 8;

    private final Lobby lobby;
    private final Set<String> taken;

    VowChoice(Lobby lobby, List<String> first) {
        this.lobby = lobby;
        taken = new LinkedHashSet<>(first);
    }

    List<String> ids() {
        return List.copyOf(taken);
    }

    void keep(List<String> ids) {
        taken.clear();
        taken.addAll(ids);
    }

    /** Adds the key once there is a win. Vows that were taken without one are shown too, so that they can be dropped. */
    FooterKeys offer(FooterKeys footer, int key, WinRecord record) {
        return footer.addIf(
                (record.wins() > 0 && !record.vows().isEmpty()) || !taken.isEmpty(),
                key,
                taken.isEmpty() ? "vows" : English.count(taken.size(), "vow") + ", " + words().bonus(),
                () -> open(record));
    }

    private void open(WinRecord record) {
        ScreenStack screens = lobby.screens();
        screens.push(new Menu(
                        screens,
                        () -> Text.of("Which vows do you take?", Ink.STRONG),
                        "take or drop",
                        () -> rows(record))
                .withDetail(DETAIL_ROWS)
                .offering(Key.ESCAPE, "done", screens::pop)
                .noting(() ->
                        Text.withNumbers(English.count(taken.size(), "vow") + " taken: score " + words().bonus())));
    }

    private List<Row> rows(WinRecord record) {
        List<Row> rows = new ArrayList<>(
                List.of(Row.heading("Take any number. Each holds for the whole game, and adds to its score.")));
        List<Vow> vows = lobby.catalogue().vows().all();
        Describe describe = new Describe(lobby.catalogue());
        for (int index = 0; index < vows.size(); index++) {
            Vow vow = vows.get(index);
            boolean held = taken.contains(vow.id());
            Text label = Text.of(held ? "[x] " : "[ ] ", Ink.KEY)
                    .and(vow.name() + " ", Ink.STRONG)
                    .tab(BONUS_COLUMN)
                    .and("+" + vow.scorePercent() + "%")
                    .and(WinRecord.hasWin(record.vows(), vow.id()) ? "  won" : "", Ink.GOOD);
            rows.add(Row.of(Row.letter(index), label, () -> toggle(vow.id()))
                    .explained(() -> new Page().addAll(describe.vow(vow))));
        }
        return rows;
    }

    private void toggle(String id) {
        if (!taken.remove(id)) {
            taken.add(id);
        }
    }

    private VowWords words() {
        return new VowWords(lobby.catalogue(), ids());
    }
}
