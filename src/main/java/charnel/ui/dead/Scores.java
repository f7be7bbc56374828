package charnel.ui.dead;

import charnel.content.Catalogue;
import charnel.protocol.Archive;
import charnel.protocol.LogEntry;
import charnel.sheet.VowWords;
import charnel.sheet.Wording;
import charnel.text.English;
import charnel.text.Wrap;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import charnel.ui.screen.ScreenStack;
import java.util.ArrayList;
import java.util.List;

/** The high score table. Choosing a game opens its morgue. */
public final class Scores {
    private Scores() {}

    public static void open(ScreenStack screens, Archive archive, Catalogue catalogue) {
        List<LogEntry> scores = archive.scoreTable();
        List<Row> rows = new ArrayList<>();
        if (scores.isEmpty()) {
            rows.add(Row.heading(""));
            rows.add(Row.heading("No scored game has ended yet."));
        } else {
            rows.add(Row.heading("    " + columns("", "Score", "Name", "Hero", "XL", "Place")));
        }
        for (int index = 0; index < scores.size(); index++) {
            LogEntry score = scores.get(index);
            String label = columns(
                    (index + 1) + ".",
                    Integer.toString(score.points()),
                    score.name()
                            + (score.bot() ? " (bot)" : "")
                            + (score.vows().isEmpty()
                                    ? ""
                                    : " (" + English.count(score.vows().size(), "vow") + ")"),
                    Wording.build(catalogue, score.species(), score.background()),
                    Integer.toString(score.xl()),
                    score.place());
            rows.add(Row.of(
                            Row.letter(index),
                            Text.of(label),
                            () -> screens.push(Sheets.morgue(screens, score.name(), archive.morgue(score))))
                    .explained(() -> story(score, catalogue)));
        }
        screens.push(Menu.of(screens, "Scores", "morgue", () -> rows)
                .withDetail(scores.stream().allMatch(score -> score.vows().isEmpty()) ? 2 : 5));
    }

    private static Page story(LogEntry score, Catalogue catalogue) {
        return new Page()
                .add(English.capitalise(score.cause()) + " after " + English.count(score.turns(), "turn")
                        + ". Played by " + score.player() + " on " + Wording.day(score.endedAt()) + "."
                        + new VowWords(catalogue, score.vows()).sentence());
    }

    private static String columns(String rank, String points, String name, String build, String xl, String place) {
        return Wrap.padLeft(rank, 4) + Wrap.padLeft(points, 9) + "  " + Wrap.fit(name, 19) + " " + Wrap.fit(build, 24)
                + " " + Wrap.padLeft(xl, 2) + "  " + place;
    }
}
