package charnel.engine.world;

import charnel.bones.HistoryEntry;
import charnel.content.basic.Place;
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

    public boolean awaitsBurial() {
        return standing == Standing.BEATEN || standing == Standing.HAUNTING;
    }
}
