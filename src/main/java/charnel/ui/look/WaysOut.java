package charnel.ui.look;

import charnel.content.ItemKind;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Status;
import charnel.protocol.FloorView;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.protocol.TalentView;
import charnel.protocol.View;
import charnel.text.English;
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
        if (sealed) {
            seal().ifPresent(ways::add);
        }
        ways.add("It never leaves this floor" + stairs() + ".");
        List<String> escapes = escapes();
        ways.add(escapes.isEmpty() ? "You know of no magic to escape by." : "You have " + English.list(escapes) + ".");
        return String.join(" ", ways);
    }

    private Optional<String> seal() {
        FloorView floor = play.view().floor();
        return floor.landmarks().stream()
                .filter(mark -> mark.kind() == Landmark.Kind.SEAL)
                .findFirst()
                .map(mark -> floor.terrain(mark.pos()) == Terrain.TRANSPORTER
                        ? "A twin transporter leads back, and nothing can follow."
                        : "The door never shuts again.");
    }

    private String stairs() {
        FloorView floor = play.view().floor();
        return new Walker(play.view(), play.traveller().exclusions(), List.of())
                .route(tile -> floor.terrain(tile).isStairs())
                .map(route -> route.length() == 0
                        ? ", and you stand on stairs"
                        : ", and stairs are " + English.count(route.length(), "step") + " away")
                .orElse(", but you know no way to stairs from here");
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
        return (power.has(Effect.Leap.class) && !power.has(Effect.Strike.class))
                || (!power.needsTarget() && power.effects().stream().anyMatch(this::carriesAway));
    }

    private boolean carriesAway(Effect effect) {
        if (effect instanceof Effect.Afflict afflict) {
            Status status = play.view().catalogue().statuses().get(afflict.status());
            Stats given = status.stats();
            boolean quickens = given.has(Stat.SPEED) || given.get(Stat.MOVE_DELAY) < 0;
            return (quickens && !given.has(Stat.NO_MAGIC))
                    || status.atEnd().stream().anyMatch(this::carriesAway);
        }
        return effect instanceof Effect.Blink || effect instanceof Effect.Teleport;
    }
}
