package charnel.engine.world;

import charnel.bones.Awaited;
import charnel.bones.Visitation;
import charnel.chance.Rng;
import charnel.content.basic.Place;
import charnel.protocol.Ending;
import charnel.protocol.Setup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The root of a game's state. It is a plain tree that names content by id. Each class in it has one constructor, whose
 * parameters are named as its fields; every field is saved unless it is transient.
 */
public final class World {
    public final Setup setup;
    public final Atlas atlas;
    public final Hero hero;

    /** For play alone: floors, disguises and the dead each draw from streams of their own. */
    public final Rng rng;

    public final Map<Place, Level> levels = new LinkedHashMap<>();
    public final Map<Place, Visitation> visitations = new LinkedHashMap<>();

    /** The dead who were placed in this game, by bones id. */
    public final Map<String, Encounter> encounters = new LinkedHashMap<>();

    /** What each disguised kind of item looks like in this game, by id. */
    public final Map<String, String> looks = new LinkedHashMap<>();

    public final Journal journal = new Journal();
    public Place place;

    /** In tenths of a turn. */
    public long time;

    public int lastDelay;
    public @Nullable PendingCommand pending;
    public @Nullable Ending ending;

    /** The floor last asked for, since nearly every rule asks. */
    private transient @Nullable Level current;

    public World(Setup setup, Atlas atlas, Hero hero, Rng rng, Place place) {
        this.setup = setup;
        this.atlas = atlas;
        this.hero = hero;
        this.rng = rng;
        this.place = place;
    }

    public Level level() {
        Level level = current;
        if (level == null || !level.place.equals(place)) {
            level = Objects.requireNonNull(levels.get(place), "the hero is on no floor");
            current = level;
        }
        return level;
    }

    /** The dead whom this game awaits. They were handed over with its first floor. */
    public List<Awaited> awaited() {
        for (Visitation visitation : visitations.values()) {
            if (!visitation.awaited().isEmpty()) {
                return visitation.awaited();
            }
        }
        return List.of();
    }

    public Encounter encounter(String bonesId) {
        return Objects.requireNonNull(encounters.get(bonesId), bonesId);
    }

    public int turn() {
        return (int) (time / 10);
    }
}
