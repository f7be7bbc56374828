package charnel.ui.hero;

import charnel.protocol.Command;
import charnel.protocol.Lettered;
import charnel.protocol.View;
import charnel.text.Ids;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Moves an item, a spell or an ability to another letter. */
public record Relettering(Playthrough play) {
    private record Entry(char letter, String name) {}

    public void choose() {
        List<Row> rows = List.of(
                Row.of('i', Text.of("an item"), () -> chooseFrom(Lettered.ITEM)),
                Row.of('s', Text.of("a spell"), () -> chooseFrom(Lettered.SPELL)),
                Row.of('a', Text.of("an ability"), () -> chooseFrom(Lettered.ABILITY)));
        play.screens().push(Menu.of(play.screens(), "Change the letter of what?", "choose", () -> rows));
    }

    private void chooseFrom(Lettered list) {
        if (entries(list).isEmpty()) {
            play.screens().unwind();
            play.say("You have no " + Ids.of(list) + " to give a letter to.");
            return;
        }
        play.screens()
                .push(Menu.of(
                        play.screens(),
                        "Change the letter of which " + Ids.of(list) + "?",
                        "choose",
                        () -> rows(list, entry -> askLetter(list, entry.letter(), entry.name()))));
    }

    void askLetter(Lettered list, char from, String name) {
        Menu menu = Menu.of(
                        play.screens(),
                        "Which letter for " + name + "?",
                        "swap with this",
                        () -> rows(list, entry -> move(list, from, entry.letter())))
                .noting(() -> Text.of("Press any letter. Whatever has it now takes " + from + "."));
        Lettered.LETTERS.chars().forEach(to -> menu.offering(to, "", () -> move(list, from, (char) to)));
        play.screens().push(menu);
    }

    private void move(Lettered list, char from, char to) {
        play.act(new Command.Reletter(list, from, to));
        Stream.of(to, from)
                .distinct()
                .flatMap(letter -> entries(list).stream().filter(entry -> entry.letter() == letter))
                .forEach(entry -> play.say(entry.letter() + " - " + entry.name() + "."));
    }

    private List<Row> rows(Lettered list, Consumer<Entry> chosen) {
        return entries(list).stream()
                .map(entry -> Row.of(entry.letter(), Text.of(entry.name()), () -> chosen.accept(entry)))
                .toList();
    }

    private List<Entry> entries(Lettered list) {
        View view = play.view();
        if (list == Lettered.ITEM) {
            return view.inventory().stream()
                    .map(item -> new Entry(item.letter(), item.label()))
                    .toList();
        }
        return TalentMenus.byLetter(list == Lettered.SPELL ? view.spells() : view.abilities()).stream()
                .filter(talent -> talent.letter() != Lettered.NO_LETTER)
                .map(talent -> new Entry(talent.letter(), talent.talent().name()))
                .toList();
    }
}
