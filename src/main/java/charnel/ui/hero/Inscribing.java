package charnel.ui.hero;

import charnel.protocol.Command;
import charnel.protocol.Inscriptions;
import charnel.protocol.ItemView;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.Field;
import charnel.ui.screen.Question;
import java.util.Objects;

/** Asks for an item's inscription. */
public record Inscribing(Playthrough play) {
    public void choose() {
        new Inventory(play).choose("inscribe", this::ask);
    }

    void ask(ItemView item) {
        Page page = new Page()
                .add("Any words will do, and Ctrl-U clears them. These have a meaning:", Ink.TEXT)
                .gap()
                .add(meanings());
        Field field = new Field(Objects.requireNonNullElse(item.inscription(), ""), Inscriptions.LONGEST);
        Question.ask(play.screens(), "Inscribe " + item.name(), page, field, text -> {
            play.screens().unwind();
            if (play.submit(new Command.Inscribe(item.letter(), text)).isEmpty()) {
                new Inventory(play).mention(item.letter());
            }
        });
    }

    public static Page meanings() {
        return new Page()
                .field("!d", "ask before dropping it, or giving it up to a ghost")
                .field("!q !r !v", "ask before quaffing, reading or evoking it")
                .field("!w", "ask before wielding it, or putting it away")
                .field("!W !T", "ask before wearing armour, or taking it off")
                .field("!P !R", "ask before putting jewellery on, or removing it")
                .field("!*", "ask before any of those")
                .field("!a !f", "ask before each attack with it, or each time it is fired")
                .field("=g", "pick it up again by itself");
    }
}
