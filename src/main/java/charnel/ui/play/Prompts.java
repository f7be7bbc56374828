package charnel.ui.play;

import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.protocol.Prompt;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.look.Aim;
import charnel.ui.look.VaultDecision;
import charnel.ui.options.Action;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import charnel.ui.screen.Screen;
import charnel.ui.wish.Conversation;
import java.util.List;
import java.util.Objects;

/** Puts the game's questions to the player. */
record Prompts(Playthrough play) {
    /** If the key that led here was y, which is also a step, then holding it must not answer. */
    Screen screen(Prompt prompt, int lastKey) {
        Prompt.Topic topic = prompt.topic();
        if (topic != null) {
            Conversation talk = new Conversation(play, Objects.requireNonNull(prompt.bonesId()));
            boolean unasked = topic == Prompt.Topic.BEQUEST && !(play.lastCommand() instanceof Command.Speak);
            return unasked ? announce(talk, prompt) : talk.screen(prompt, topic);
        }
        return switch (prompt.kind()) {
            case CONFIRM ->
                VaultDecision.ifAtSeal(play, lastKey == 'y').orElseGet(() -> confirm(prompt, lastKey == 'y'));
            case CHOOSE -> choose(prompt);
            case AIM -> aim(prompt);
        };
    }

    /** An offer that comes by itself waits over the map, so that what led to it can be read. */
    private Screen announce(Conversation talk, Prompt prompt) {
        Runnable open = () -> {
            play.log().markRead();
            play.screens().replace(talk.screen(prompt, Prompt.Topic.BEQUEST));
        };
        FooterKeys offers =
                new FooterKeys().add(Key.ENTER, "see what", open).or(' ').add(Key.ESCAPE, "later", talk::putOff);
        return new KeyQuestion(play, prompt.question(), offers.row(), key -> {
            if (!offers.take(key) && play.keys().action(key) == Action.DIG) {
                open.run();
            }
        });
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
        boolean digging = play.lastCommand() instanceof Command.Dig;
        Runnable yes = () -> {
            answer(new Command.Confirm());
            if (digging && !play.view().isThreatened()) {
                play.autopilot().begin(play.traveller().dig());
            }
        };
        FooterKeys offers = new FooterKeys().yes("yes", needsCapital, yes).no("no", () -> answer(new Command.Cancel()));
        return new KeyQuestion(play, prompt.question(), offers.row(), offers::take);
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
