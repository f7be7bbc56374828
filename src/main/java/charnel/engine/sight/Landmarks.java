package charnel.engine.sight;

import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.basic.Colour;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.floor.Branch;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Gates;
import charnel.engine.world.Encounter;
import charnel.engine.world.Level;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.Landmark;
import charnel.protocol.Landmark.Kind;
import charnel.text.English;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Names the fixed things that the hero has seen on a floor. */
record Landmarks(GameState now, Level level) {
    static boolean marks(Terrain terrain) {
        return switch (terrain) {
            case STAIRS_UP, STAIRS_DOWN, ALTAR, SHOP, TRAP, RUNED_DOOR, TRANSPORTER -> true;
            default -> false;
        };
    }

    List<Landmark> among(List<Pos> fixtures) {
        List<Landmark> landmarks = new ArrayList<>();
        for (Pos pos : fixtures) {
            fixture(pos).ifPresent(landmarks::add);
        }
        for (Encounter encounter : now.dead.on(level.place)) {
            // Under a ghost that has not been seen, remains would give its name away.
            if (level.memory.knows(encounter.remains) && encounter.seen && !now.dead.isKeeper(encounter)) {
                landmarks.add(restingPlace(encounter));
            }
        }
        level.stains.forEach((pos, id) -> now.dead
                .stain(id)
                .filter(dead -> level.memory.knows(pos))
                .ifPresent(dead -> landmarks.add(new Landmark(
                        Kind.STAIN,
                        pos,
                        English.possessive(dead.name()) + " stain",
                        id,
                        epitaph(dead),
                        Colour.RED,
                        0))));
        return landmarks;
    }

    private static String epitaph(Departed departed) {
        return departed.epitaph()
                .orElseGet(() -> "Here lies " + departed.name() + ", slain by "
                        + departed.bones().killer() + ".");
    }

    private Optional<Landmark> fixture(Pos pos) {
        Terrain terrain = level.memory.ground.at(pos);
        String subject = level.subjects.getOrDefault(pos, "");
        return switch (terrain) {
            case STAIRS_UP, STAIRS_DOWN ->
                subject.isEmpty() ? Optional.empty() : Optional.of(stairs(pos, terrain, Place.parse(subject)));
            case ALTAR ->
                now.catalogue
                        .gods()
                        .find(subject)
                        .map(god -> new Landmark(
                                Kind.ALTAR,
                                pos,
                                "altar of " + god.name(),
                                subject,
                                god.description(),
                                god.colour(),
                                0));
            case TRAP ->
                now.catalogue
                        .traps()
                        .find(subject)
                        .map(trap -> new Landmark(
                                Kind.TRAP, pos, trap.name(), subject, trap.description(), trap.colour(), 0));
            case SHOP ->
                Optional.ofNullable(level.shops.get(pos))
                        .map(shop -> new Landmark(Kind.SHOP, pos, shop.name(), "", "", Colour.YELLOW, 0));
            default ->
                Optional.of(new Landmark(
                        Kind.SEAL, pos, terrain.label(), "", terrain.description(), Colour.LIGHT_MAGENTA, 0));
        };
    }

    private Landmark stairs(Pos pos, Terrain terrain, Place to) {
        Branch branch = now.catalogue.branch(to);
        if (to.branch().equals(level.place.branch())) {
            return new Landmark(Kind.STAIRS, pos, terrain.label(), to.toString(), "", Colour.WHITE, 0);
        }
        int keys = Gates.keysNeeded(now, branch);
        Integer closesAt = level.portals.get(pos);
        String lock = (keys > 0 ? " It takes " + English.count(keys, "key") + " to open." : "")
                + (closesAt == null
                        ? ""
                        : " It closes in " + English.count(Math.max(0, closesAt - now.world.turn()), "turn") + ".")
                + now.catalogue
                        .rivalOf(branch)
                        .filter(rival -> !Gates.hasEntered(now, branch))
                        .map(rival -> " Entering it closes " + rival.definite() + ".")
                        .orElse("")
                + Gates.waiting(now, branch);
        return new Landmark(
                Kind.STAIRS,
                pos,
                "staircase to " + branch.definite(),
                to.toString(),
                branch.description() + lock,
                Colour.YELLOW,
                0);
    }

    private Landmark restingPlace(Encounter encounter) {
        Departed departed = now.dead.departed(encounter);
        String whose = English.possessive(departed.name());
        int digging = now.dead.diggingLeft(encounter);
        if (encounter.standing == Chronicle.Standing.WAITING) {
            return new Landmark(
                    Kind.RESTING_PLACE,
                    encounter.remains,
                    whose + " resting place",
                    departed.id(),
                    "",
                    Colour.LIGHT_CYAN,
                    0);
        }
        if (encounter.standing != Chronicle.Standing.IN_GRAVE && encounter.standing != Chronicle.Standing.AT_REST) {
            return new Landmark(
                    Kind.REMAINS, encounter.remains, whose + " remains", departed.id(), "", Colour.WHITE, digging);
        }
        boolean slab = encounter.standing == Chronicle.Standing.IN_GRAVE
                ? departed.rest().equals(Optional.of(HistoryEntry.Kind.SLABBED))
                : encounter.has(HistoryEntry.Kind.SLABBED);

        return new Landmark(
                Kind.GRAVE,
                encounter.remains,
                whose + (slab ? " slab" : " grave"),
                departed.id(),
                epitaph(departed),
                Colour.LIGHT_CYAN,
                digging);
    }
}
