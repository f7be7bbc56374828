package charnel.ui.play;

import charnel.content.basic.Colour;
import charnel.content.basic.Place;
import charnel.content.dead.WishKind;
import charnel.content.floor.Branch;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import charnel.text.Ids;
import charnel.travel.Errands;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.options.Action;
import charnel.ui.options.HintLog;
import charnel.ui.screen.FooterKeys;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a newcomer is told: once for each new thing, and always in the row of keys. */
final class Hints {
    private static final Ink HINT = Ink.of(Colour.LIGHT_BLUE);

    private static final int UNDERFOOT_WIDTH = 13;

    private final Playthrough play;
    private final HintLog log;
    private final Set<Hint> due = EnumSet.allOf(Hint.class);

    Hints(Playthrough play) {
        this.play = play;
        log = play.ui().hints();
        due.removeIf(hint -> log.wasShown(Ids.of(hint)));
    }

    /** Gives the most pressing hint, and says whether there was one. Among {@code crowded} messages it must be fleeting. */
    boolean consider(boolean crowded) {
        for (Hint hint : due) {
            if (log.isOn() && (!crowded || hint.isFleeting()) && hint.applies(play)) {
                due.remove(hint);
                log.markShown(Ids.of(hint));
                play.log().add("Hint: " + hint.words(play), HINT);
                return true;
            }
        }
        return false;
    }

    /** The usual keys, as many as fit; then, in a place of their own so that the rest keep still, those for what is underfoot. */
    Text row(int width) {
        Text row = new Text();
        if (!play.options().hintRow()) {
            return row;
        }
        Text help = tip(Action.HELP, "help");
        Text here = underfoot();
        int end = width + 2 - help.width();
        for (Text tip : tips()) {
            if (row.width() + tip.width() + Math.max(UNDERFOOT_WIDTH, here.width()) <= end) {
                row.and(tip);
            }
        }
        return row.and(here).tab(end).and(help);
    }

    private Text underfoot() {
        View view = play.view();
        List<Text> tips = new ArrayList<>();
        new DeadKey(play).tip().ifPresent(word -> tips.add(tip(Action.DIG, word)));
        play.landmarkUnderfoot().flatMap(this::tip).ifPresent(tips::add);
        if (!view.floor().items(view.hero().pos()).isEmpty()) {
            tips.add(tip(Action.GET, "pick up"));
        }
        return tips.isEmpty()
                ? tip(isDeadEnd(view) ? Action.GO_UP : Action.GO_DOWN, "stairs")
                : tips.stream().reduce(new Text(), Text::and);
    }

    /** Whether this is the last floor of a branch from which no other branch starts, so that the only way on is up. */
    private static boolean isDeadEnd(View view) {
        Place place = view.floor().place();
        return place.number() == view.catalogue().branch(place).floors()
                && view.catalogue().branches().all().stream()
                        .map(Branch::entrance)
                        .noneMatch(entrance -> entrance != null
                                && entrance.branch().equals(place.branch())
                                && entrance.to() == place.number());
    }

    private List<Text> tips() {
        View view = play.view();
        List<Text> tips = new ArrayList<>();

        boolean escorting = Errands.goal(view, WishKind.Task.COMPANY).isPresent();
        boolean watching = Errands.goal(view, WishKind.Task.VIGIL).isPresent();
        boolean inherited =
                !view.abilities().isEmpty() && !view.hero().bequests().isEmpty();
        tips.add(watching ? tip(Action.REST, "keep watch") : tip(Action.EXPLORE, escorting ? "lead on" : "explore"));
        tips.add(tip(Action.FIGHT, "fight"));
        if (view.hero().offence().reach() > 1) {
            tips.add(tip(Action.FIRE, "fire"));
        }
        if (!view.spells().isEmpty()) {
            tips.add(tip(Action.CAST, "cast"));
        }
        if (inherited) {
            tips.add(tip(Action.ABILITIES, "abilities"));
        }
        tips.add(tip(Action.EXAMINE, "examine"));
        tips.add(tip(Action.INVENTORY, "items"));
        if (!watching) {
            tips.add(tip(Action.REST, "rest"));
        }
        if (!view.abilities().isEmpty() && !inherited) {
            tips.add(tip(Action.ABILITIES, "abilities"));
        }

        tips.add(tip(Action.GRAVEYARD, "graveyard"));
        return tips;
    }

    private Optional<Text> tip(Landmark mark) {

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
        return FooterKeys.tip(play.keys().name(action), label);
    }
}
