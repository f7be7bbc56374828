package charnel.ui.hero;

import charnel.protocol.Command;
import charnel.protocol.SkillView;
import charnel.protocol.Training;
import charnel.text.English;
import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Frame;
import charnel.ui.screen.Row;
import charnel.ui.screen.Screen;
import java.util.List;

/** The skills screen. A skill's letter changes how it is trained. */
public final class Skills implements Screen {
    private static final int COLUMN_WIDTH = 40;
    private static final int FIRST_ROW = 2;

    private final Playthrough play;
    private int marked;

    public Skills(Playthrough play) {
        this.play = play;
    }

    @Override
    public void draw(Pane pane) {
        Frame frame =
                new Frame(pane, Text.of("Skills", Ink.STRONG), new FooterKeys().add(Key.ESCAPE, "back", () -> {}));
        Pane body = frame.body();
        List<SkillView> skills = play.view().skills();
        int rows = (skills.size() + 1) / 2;
        for (int column = 0; column < 2; column++) {
            body.write(column * COLUMN_WIDTH + 20, FIRST_ROW - 1, "Level  Apt  Share", Ink.LABEL);
        }
        for (int index = 0; index < skills.size(); index++) {
            body.write(1 + index / rows * COLUMN_WIDTH, FIRST_ROW + index % rows, line(index, skills.get(index)));
        }
        body.focus(1 + marked / rows * COLUMN_WIDTH, FIRST_ROW + marked % rows);
        body.writeAll(
                1,
                FIRST_ROW + rows + 1,
                new Page()
                        .add(
                                "Experience is shared among skills as you use them. A skill's letter switches it between + trained by use, * focused (a large share, used or not) and - off. Each point of aptitude makes it a fifth quicker to learn.",
                                Ink.TEXT)
                        .add(play.log().latest())
                        .lines());
    }

    private static Text line(int index, SkillView skill) {
        Ink ink = switch (skill.training()) {
            case FOCUSED -> Ink.KEY;
            case BY_USE -> skill.share() > 0 ? Ink.STRONG : Ink.TEXT;
            case OFF -> Ink.FAINT;
        };
        String sign = switch (skill.training()) {
            case FOCUSED -> " * ";
            case BY_USE -> " + ";
            case OFF -> " - ";
        };
        return Text.of(Character.toString(Row.letter(index)), Ink.KEY)
                .and(
                        sign
                                + Wrap.pad(skill.skill().title(), 15)
                                + Wrap.padLeft(skill.level() + "." + Math.min(9, skill.progress() / 10), 5),
                        ink)
                .and(
                        Wrap.padLeft(skill.aptitude() == 0 ? "0" : English.signed(skill.aptitude()), 5),
                        skill.aptitude() > 0 ? Ink.GOOD : skill.aptitude() < 0 ? Ink.BAD : Ink.FAINT)
                .and(Wrap.padLeft(skill.share() == 0 ? "" : skill.share() + "%", 7), ink);
    }

    @Override
    public void press(int key) {
        List<SkillView> skills = play.view().skills();
        int index = key - 'a';
        if (key == Key.ESCAPE || key == Key.ENTER) {
            play.screens().pop();
        } else if (index >= 0 && index < skills.size()) {
            marked = index;
            Training next = switch (skills.get(index).training()) {
                case BY_USE -> Training.FOCUSED;
                case FOCUSED -> Training.OFF;
                case OFF -> Training.BY_USE;
            };
            play.log().markRead();
            play.submit(new Command.Train(skills.get(index).skill(), next));
        }
    }
}
