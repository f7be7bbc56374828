package charnel.ui.play;

import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.protocol.Prompt;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.look.Aim;
import charnel.ui.look.VaultDecision;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import charnel.ui.screen.Screen;
import java.util.List;
import java.util.Objects;

/** Puts the game's questions to the player. */
record Prompts(Playthrough play) {
    /** If the key that led here was y, which is also a step, then holding it must not answer. */
    Screen screen(Prompt prompt, int lastKey) {
        return switch (prompt.kind()) {
            case CONFIRM ->
                VaultDecision.ifAtSeal(play, lastKey == 'y').orElseGet(() -> confirm(prompt, lastKey == 'y'));
            case CHOOSE -> choose(prompt);
            case AIM -> aim(prompt);
        };
    }

    /** Aiming is headed by the item's name, as it is by a spell's. */
    private Screen aim(Prompt prompt) {
        Aimed aimed = Objects.requireNonNull(prompt.aiming());
        String title = play.view().inventory().stream()
                .filter(item -> aimed.equals(Aimed.item(item.letter())))
                .map(ItemView::kind)
                .filter(Objects::nonNull)
                .map(kind -> English.capitalise(kind.name()))
                .findFirst()
                .orElse(prompt.question());
        return new Aim(play, title, aimed, Command.Aim::new);
    }

    private Screen confirm(Prompt prompt, boolean needsCapital) {
        Runnable no = () -> answer(new Command.Cancel());
        boolean digging = play.lastCommand() instanceof Command.Dig;
        Runnable yes = () -> {
            answer(new Command.Confirm());
            if (digging && !play.view().isThreatened()) {
                play.autopilot().begin(play.traveller().dig());
            }
        };
        FooterKeys offers = new FooterKeys()
                .addIf(!needsCapital, 'y', "yes", yes)
                .add('Y', needsCapital ? "(a capital) yes" : "", yes)
                .add('n', "no", no)
                .add('N', "", no)
                .add(Key.ESCAPE, "", no);
        return new KeyQuestion(play, prompt.question(), offers.lines(Page.WIDTH).get(0), offers::take);
    }

    private Screen choose(Prompt prompt) {
        List<Row> rows = prompt.choices().stream()
                .map(choice ->
                        Row.of(choice.key(), Text.of(choice.label()), () -> play.act(new Command.Choose(choice.key()))))
                .toList();
        return new Menu(play.screens(), () -> Text.of(prompt.question(), Ink.STRONG), "choose", () -> rows)
                .closedBy(() -> play.act(new Command.Cancel()))
                .noting(play.log()::latest);
    }

    private void answer(Command command) {
        play.log().markRead();
        play.act(command);
    }
}
