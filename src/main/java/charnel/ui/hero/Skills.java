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
import charnel.ui.display.Click;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.options.Action;
import charnel.ui.screen.ClickRows;
import charnel.ui.screen.Field;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Frame;
import charnel.ui.screen.Question;
import charnel.ui.screen.Row;
import charnel.ui.screen.Screen;
import java.util.List;
import java.util.regex.Pattern;

/** The skills screen. A skill's letter changes how it is trained, or after {@code =} asks for its target. */
public final class Skills implements Screen {
    private static final int COLUMN_WIDTH = 40;
    private static final int FIRST_ROW = 2;

    private static final int TARGET_WIDTH = 4;
    private static final Pattern LEVEL = Pattern.compile("\\d{1,2}([.,]\\d)?");

    private final Playthrough play;
    private final ClickRows clicks = new ClickRows();
    private int marked;
    private boolean targeting;

    public Skills(Playthrough play) {
        this.play = play;
    }

    @Override
    public void draw(Pane pane) {
        Frame frame = new Frame(pane, Text.of("Skills", Ink.STRONG), footer());
        frame.say(Text.of(targeting ? "Set a target for which skill?" : "", Ink.STRONG));
        Pane body = frame.body();
        clicks.clear();
        List<SkillView> skills = play.view().skills();
        int rows = (skills.size() + 1) / 2;
        for (int column = 0; column < 2; column++) {
            body.write(column * COLUMN_WIDTH + 19, FIRST_ROW - 1, "Level Apt Gets Target", Ink.LABEL);
        }
        for (int index = 0; index < skills.size(); index++) {
            body.write(index / rows * COLUMN_WIDTH, FIRST_ROW + index % rows, line(index, skills.get(index)));
            int letter = Row.letter(index);
            clicks.add(
                    body.part(index / rows * COLUMN_WIDTH, 0, COLUMN_WIDTH, body.height()),
                    FIRST_ROW + index % rows,
                    () -> press(letter));
        }
        body.focus(1 + marked / rows * COLUMN_WIDTH, FIRST_ROW + marked % rows);
        body.writeAll(
                1,
                FIRST_ROW + rows + 1,
                new Page()
                        .add(
                                "Experience is shared among skills as you use them. A skill's letter switches it between + trained by use, * focused (a large share, used or not) and - off. Each point of aptitude makes it a fifth quicker to learn.",
                                Ink.TEXT)
                        .add(
                                skills.stream().allMatch(skill -> skill.share() == 0)
                                        ? "No skill is being trained. Experience is kept until one is."
                                        : "",
                                Ink.KEY)
                        .add(play.log().latest())
                        .lines());
    }

    private FooterKeys footer() {
        return new FooterKeys()
                .boundBy(play.screens().keys(), scope())
                .add('=', "set a target", () -> targeting = !targeting)
                .add(Key.ESCAPE, "back", this::back)
                .or(Key.ENTER);
    }

    private void back() {
        if (!targeting) {
            play.screens().pop();
        }
        targeting = false;
    }

    private Text line(int index, SkillView skill) {
        Ink ink = switch (skill.training()) {
            case FOCUSED -> Ink.KEY;
            case BY_USE -> skill.share() > 0 ? Ink.STRONG : Ink.TEXT;
            case OFF -> Ink.FAINT;
        };
        String sign = " " + skill.training().mark() + " ";
        return Text.of(play.screens().keys().rowLetter(Row.letter(index)), Ink.KEY)
                .and(sign + Wrap.pad(skill.skill().title(), 14) + Wrap.padLeft(skill.exactLevel(), 5), ink)
                .and(
                        Wrap.padLeft(skill.aptitude() == 0 ? "0" : English.signed(skill.aptitude()), 4),
                        skill.aptitude() > 0 ? Ink.GOOD : skill.aptitude() < 0 ? Ink.BAD : Ink.FAINT)
                .and(Wrap.padLeft(skill.share() == 0 ? "" : skill.share() + "%", 5), ink)
                .and(Wrap.padLeft(target(skill), 6), ink);
    }

    @Override
    public void press(int key) {
        List<SkillView> skills = play.view().skills();
        int index = key - 'a';
        if (index >= 0 && index < skills.size()) {
            marked = index;
            play.log().markRead();
            if (targeting) {
                askTarget(skills.get(index));
            } else {
                cycle(skills.get(index));
            }
        } else if (!footer().take(key) && play.keys().action(key) == Action.ADJUST) {
            targeting = !targeting;
        }
    }

    @Override
    public void click(Click click) {
        clicks.take(click);
    }

    private void cycle(SkillView skill) {
        Training next = switch (skill.training()) {
            case BY_USE -> Training.FOCUSED;
            case FOCUSED -> Training.OFF;
            case OFF -> Training.BY_USE;
        };
        play.submit(new Command.Train(skill.skill(), next));
    }

    private void askTarget(SkillView skill) {
        targeting = false;
        Page page = new Page().add("Training stops at this level, such as 8 or 12.5. For no target, give 0.");
        Question.ask(
                play.screens(),
                "Target for " + skill.skill().title(),
                page,
                new Field(target(skill), TARGET_WIDTH),
                typed -> setTarget(skill, typed.isEmpty() ? "0" : typed));
    }

    private void setTarget(SkillView skill, String typed) {
        if (LEVEL.matcher(typed).matches()) {
            play.submit(new Command.TrainTo(
                    skill.skill(), (int) Math.round(10 * Double.parseDouble(typed.replace(',', '.')))));
        } else {
            play.say("\"" + typed + "\" is not a level. Write it like 8 or 12.5.");
        }
    }

    private static String target(SkillView skill) {
        return skill.target() == 0 ? "" : English.tenths(skill.target());
    }
}
