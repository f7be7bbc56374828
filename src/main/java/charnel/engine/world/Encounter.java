package charnel.engine.world;

import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.basic.Place;
import charnel.content.dead.Voice;
import charnel.ghost.Ghost;
import charnel.ghost.Wish;
import charnel.grid.Pos;
import charnel.protocol.Chronicle.Standing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the dead in this game: where they lie, how things stand, and what their history will say. */
public final class Encounter {
    public final String bonesId;
    public final Place place;

    /** Where its remains or its grave lie. */
    public final Pos remains;

    public Standing standing;
    public boolean seen;

    /** Its morgue has been read. */
    public boolean studied;

    /** The hero dug it out of its grave in this game. */
    public boolean raised;

    /** The talents and the brand that it has been seen to use, by id. */
    public final List<String> shown = new ArrayList<>();

    public final List<HistoryEntry> history = new ArrayList<>();

    /** The occasions on which it has spoken. */
    public final List<Voice.Occasion> spoke = new ArrayList<>();

    /** The regrets that it has used, by their index in its manner. It keeps these across being sent back to wait. */
    public final List<Integer> regretsUsed = new ArrayList<>();

    /** Absent until it has been told. */
    public @Nullable WishProgress wish;

    /** The hero's level when it was last a danger, or when its keepsake was taken up. Its bequests go by this. */
    public int heroXl;

    /** How many bequests it still offers, and whether the hero has been asked to choose. */
    public int offers;

    public boolean offered;

    /** Who it is, kept because nearly every rule and view of it asks. */
    public transient @Nullable Departed departed;

    /** Its ghost, kept until it is raised. */
    public transient @Nullable Ghost ghost;

    /** Its wishes, kept because every view of it asks for them. */
    public transient @Nullable List<Wish> wishes;

    /** In a fight that is only imagined: it has no more than the hero knows of. */
    public transient boolean asKnown;

    /** The turns of digging done at its remains. */
    public int dug;

    /** When it is beaten, the turns until it rises; as a haunt, the turns until it may act. */
    public int countdown;

    /** Where its haunt is, and where that is going. */
    public @Nullable Pos haunt;

    public @Nullable Pos drifting;
    public boolean lastActDisabled;

    public Encounter(String bonesId, Place place, Pos remains, Standing standing) {
        this.bonesId = bonesId;
        this.place = place;
        this.remains = remains;
        this.standing = standing;
    }

    /** Whether this has befallen it in this game. */
    public boolean has(HistoryEntry.Kind kind) {
        return history.stream().anyMatch(entry -> entry.kind() == kind);
    }

    /** Whether it has been neither beaten nor laid to rest. */
    public boolean isUnbeaten() {
        return standing == Standing.WAITING || standing == Standing.WALKING;
    }

    /** Whether it will still be on its floor for the next hero. */
    public boolean isUnrested() {
        return isUnbeaten() || awaitsBurial();
    }

    public boolean awaitsBurial() {
        return standing == Standing.BEATEN || standing == Standing.HAUNTING;
    }
}
