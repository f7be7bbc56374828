package charnel.engine.haunting;

import charnel.bones.Awaited;
import charnel.engine.measure.GameState;
import charnel.engine.world.Encounter;
import charnel.engine.world.Level;
import charnel.sheet.Wording;
import java.util.ArrayList;
import java.util.List;

/** What a player could not know while the game went on, and is told at its end. */
final class Untold {
    private Untold() {}

    static List<String> of(GameState now) {
        List<String> lines = new ArrayList<>();
        if (!now.dead.haveLives()) {
            return lines;
        }
        for (Level level : now.world.levels.values()) {
            if (level.returned != null) {
                lines.add(level.place + " was the floor on which " + now.dead.name(now.world.encounter(level.returned))
                        + " died, come back as it was left.");
            }
        }
        for (Awaited awaited : now.world.awaited()) {
            Encounter encounter = now.world.encounters.get(awaited.departed().id());
            if (encounter == null || !encounter.seen) {
                lines.add(awaited.departed().name() + " waited " + Wording.where(now.catalogue, awaited.place())
                        + ", and you never " + (encounter == null ? "got there." : "found the place."));
            }
        }
        for (Encounter encounter : now.world.encounters.values()) {
            if (encounter.isUnrested()) {
                now.dead
                        .wish(encounter)
                        .ifPresent(wish -> lines.add(now.dead.name(encounter) + " still wishes " + wish.text() + "."));
            }
        }
        return lines;
    }
}
