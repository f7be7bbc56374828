package charnel.ui.play;

import charnel.content.Colour;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import charnel.text.Ids;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.game.Play;
import charnel.ui.options.Action;
import charnel.ui.options.HintLog;
import charnel.ui.screen.Offers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a newcomer is told: once for each new thing, and always in the row of keys. */
final class Hints {
    private static final Ink HINT = Ink.of(Colour.LIGHT_BLUE);

    private final Play play;
    private final HintLog log;

    Hints(Play play) {
        this.play = play;
        log = play.surroundings().hints();
    }

    /** Gives at most one hint, the most pressing. */
    void consider() {
        for (Hint hint : Hint.values()) {
            if (log.isDue(Ids.of(hint)) && hint.applies(play)) {
                log.markShown(Ids.of(hint));
                play.log().add("Hint: " + hint.words(play.keys()), HINT);
                return;
            }
        }
    }

    /** The keys that matter where the hero stands, then the usual ones, as many as fit. */
    Text row(int width) {
        Text help = tip(Action.HELP, "help");
        Text row = new Text();
        if (!play.options().hintRow()) {
            return row;
        }
        for (Text tip : tips()) {
            if (row.width() + tip.width() + help.width() <= width + 2) {
                row.and(tip);
            }
        }
        return row.tab(width + 2 - help.width()).and(help);
    }

    private List<Text> tips() {
        View view = play.view();
        List<Text> tips = new ArrayList<>();
        play.landmarkUnderfoot().flatMap(this::tip).ifPresent(tips::add);
        if (!view.floor().items(view.hero().pos()).isEmpty()) {
            tips.add(tip(Action.GET, "pick up"));
        }
        tips.add(tip(Action.EXPLORE, "explore"));
        tips.add(tip(Action.FIGHT, "fight"));
        if (view.hero().offence().reach() > 1) {
            tips.add(tip(Action.FIRE, "fire"));
        }
        if (!view.spells().isEmpty()) {
            tips.add(tip(Action.CAST, "cast"));
        }
        tips.add(tip(Action.EXAMINE, "examine"));
        tips.add(tip(Action.INVENTORY, "items"));
        tips.add(tip(Action.REST, "rest"));
        if (!view.abilities().isEmpty()) {
            tips.add(tip(Action.ABILITIES, "abilities"));
        }
        if (play.landmarkUnderfoot().isEmpty()) {
            tips.add(tip(Action.GO_DOWN, "to stairs"));
        }
        tips.add(tip(Action.GRAVEYARD, "graveyard"));
        return tips;
    }

    private Optional<Text> tip(Landmark mark) {
        if (mark.digging() > 0) {
            return Optional.of(tip(Action.DIG, mark.kind() == Landmark.Kind.GRAVE ? "rob grave" : "bury"));
        }
        return Optional.ofNullable(
                switch (play.view().floor().terrain(mark.pos())) {
                    case STAIRS_DOWN -> tip(Action.GO_DOWN, "descend");
                    case STAIRS_UP -> tip(Action.GO_UP, "climb");
                    case ALTAR -> tip(Action.GO_DOWN, "pray");
                    case SHOP -> tip(Action.GO_DOWN, "shop");
                    case TRANSPORTER -> tip(Action.GO_DOWN, "transport");
                    default -> null;
                });
    }

    private Text tip(Action action, String label) {
        return Offers.tip(play.keys().name(action), label);
    }
}
