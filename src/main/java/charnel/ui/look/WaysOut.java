package charnel.ui.look;

import charnel.content.ItemKind;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.power.Power;
import charnel.judge.EffectJudge;
import charnel.judge.Impact;
import charnel.judge.Purpose;
import charnel.protocol.FloorView;
import charnel.protocol.ItemView;
import charnel.protocol.TalentView;
import charnel.protocol.View;
import charnel.text.English;
import charnel.travel.Goal;
import charnel.travel.Route;
import charnel.travel.Walker;
import charnel.ui.game.Playthrough;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How the hero could get away from a ghost, from what they know and carry. */
record WaysOut(Playthrough play) {
    String sentence(boolean sealed) {
        List<String> ways = new ArrayList<>();
        FloorView floor = play.view().floor();
        if (floor.isSealedIn(play.view().hero().pos()) && hasTransporter()) {
            ways.add(steps(tile -> floor.terrain(tile) == Terrain.TRANSPORTER)
                            .map(steps -> steps == 0
                                    ? "You stand on the transporter out"
                                    : steps == 1
                                            ? "The transporter out is beside you"
                                            : "The transporter out is " + steps + " steps away")
                            .orElse("A transporter leads out")
                    + ", and nothing can follow.");
        } else {
            if (sealed) {
                ways.add(
                        hasTransporter()
                                ? "A twin transporter leads back, and nothing can follow."
                                : "The door never shuts again.");
            }
            ways.add("It never leaves this floor" + stairs() + ".");
        }
        List<String> escapes = escapes();
        ways.add(escapes.isEmpty() ? "You know no magical escape." : "You have " + English.list(escapes) + ".");
        return String.join(" ", ways);
    }

    private boolean hasTransporter() {
        FloorView floor = play.view().floor();
        return floor.landmarks().stream().anyMatch(mark -> floor.terrain(mark.pos()) == Terrain.TRANSPORTER);
    }

    private String stairs() {
        FloorView floor = play.view().floor();
        return steps(tile -> floor.terrain(tile).isStairs())
                .map(steps -> steps == 0
                        ? ", and you stand on stairs"
                        : ", and stairs are " + English.count(steps, "step") + " away")
                .orElse(", but you know of no stairs in reach");
    }

    private Optional<Integer> steps(Goal goal) {
        return new Walker(play.view(), play.traveller().exclusions(), List.of())
                .route(goal)
                .map(Route::length);
    }

    private List<String> escapes() {
        View view = play.view();
        List<String> escapes = new ArrayList<>();
        for (ItemView item : view.inventory()) {
            ItemKind kind = item.kind();
            if (kind != null && kind.power() != null && escapes(kind.power())) {
                escapes.add(item.name());
            }
        }
        Stream.concat(view.spells().stream(), view.abilities().stream())
                .map(TalentView::talent)
                .filter(talent -> escapes(talent.power()))
                .forEach(talent -> escapes.add(talent.name()));
        return escapes;
    }

    private boolean escapes(Power power) {
        View view = play.view();
        EffectJudge judge =
                new EffectJudge(view.catalogue(), view.hero().xl(), view.hero().body(view.floor()));
        return power.isPlainLeap()
                || (!power.needsTarget()
                        && judge.of(power.effects()).stream().anyMatch(impact -> carriesAway(judge, impact)));
    }

    /** A status counts if it ends in a teleport, or gives speed that leaves the hero free to read and cast. */
    private static boolean carriesAway(EffectJudge judge, Impact impact) {
        Impact.Dose dose = impact.dose();
        if (dose == null) {
            return impact.applies() && (impact.purpose() == Purpose.BLINK || impact.purpose() == Purpose.TELEPORT);
        }
        Stats given = dose.status().stats();
        boolean quickens = (given.get(Stat.SPEED) > 0 || given.get(Stat.MOVE_DELAY) < 0) && !given.has(Stat.NO_MAGIC);
        return impact.applies()
                && (quickens || judge.of(dose.status().atEnd()).stream().anyMatch(end -> carriesAway(judge, end)));
    }
}
