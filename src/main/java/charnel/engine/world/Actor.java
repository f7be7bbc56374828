package charnel.engine.world;

import charnel.content.basic.Stats;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Trigger;
import charnel.ghost.Ghost;
import charnel.ghost.GhostBody;
import charnel.grid.Pos;
import charnel.protocol.MonsterView.Activity;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A body on a floor: the hero's, a monster's or a ghost's. */
public final class Actor {
    public static final int HERO_ID = 0;

    /** Stands where an actor's id is wanted for something that no actor did. */
    public static final int NOBODY = -1;

    public static final String HERO_KIND = "hero";

    public int id = NOBODY;

    /** A monster's id, {@link #HERO_KIND}, or the kind that {@link charnel.ghost.GhostBody} names. */
    public String kind;

    public Pos pos;
    public int hp;

    /** The id of the bones whose ghost this is, whatever shape it now has. */
    public @Nullable String bonesId;

    public boolean ally;
    public Activity activity = Activity.ASLEEP;

    /** Where it last knew its prey to be, or where it is wandering to. */
    public @Nullable Pos goal;

    /** When it acts next. */
    public long readyAt;

    /** When it vanishes; 0 unless it was called or raised. */
    public long expiresAt;

    public int summoner = NOBODY;

    /** Who answers for it, if it was called or raised. */
    public @Nullable Author caller;

    /** The hero has seen it. */
    public boolean noticed;

    /** It struck the last blow, in the game whose floor came back. */
    public boolean killer;

    /** What a monster carries, once it has been asked for. The hero's is in {@link Hero}. */
    public @Nullable Pack pack;

    public @Nullable WindUp windUp;

    /** What the hero has told it to do, while it is an ally. */
    public @Nullable Order order;

    /** How many of its kind's stages it has passed. */
    public int stage;

    /** How long it has chased the hero without coming to blows, in steps. */
    public int chased;

    public @Nullable Distinction distinction;

    /** When each of its abilities is ready again, by id. */
    public final Map<String, Long> cooldowns = new LinkedHashMap<>();

    /** Its kind and total stats, cached until something changes them. */
    public transient @Nullable Profile profile;

    private final Map<String, Affliction> statuses = new LinkedHashMap<>();

    public Actor(String kind, Pos pos, int hp) {
        this.kind = kind;
        this.pos = pos;
        this.hp = hp;
    }

    /** A hostile monster, asleep and unhurt. */
    public static Actor of(MonsterKind kind, Pos pos) {
        return new Actor(kind.id(), pos, kind.hp());
    }

    /** The ghost of some bones, asleep and unhurt. */
    public static Actor of(Ghost ghost, String bonesId, Pos pos) {
        Actor actor = new Actor(GhostBody.KIND, pos, ghost.maxHp());
        actor.bonesId = bonesId;
        return actor;
    }

    public boolean isHero() {
        return id == HERO_ID;
    }

    public boolean isAlive() {
        return hp > 0;
    }

    public boolean isSummoned() {
        return expiresAt > 0;
    }

    public Map<String, Affliction> statuses() {
        return Collections.unmodifiableMap(statuses);
    }

    public void afflict(String status, Affliction affliction) {
        if (statuses.put(status, affliction) == null) {
            profile = null;
        }
    }

    public void relieve(String status) {
        statuses.remove(status);
        profile = null;
    }

    /** A status on an actor: its turns left, its potency, the id of who gave it, and who is to blame for a death. */
    public record Affliction(
            int turns,
            int potency,
            int giver,
            String blame,
            boolean lethal,
            @Nullable String bonesId,
            @Nullable Author author) {
        public static final int FOREVER = Integer.MAX_VALUE;

        /** What is left of it after fewer turns than it has. */
        public Affliction after(int passed) {
            return turns == FOREVER
                    ? this
                    : new Affliction(turns - passed, potency, giver, blame, lethal, bonesId, author);
        }

        public Affliction fromNobody() {
            return new Affliction(turns, potency, NOBODY, blame, lethal, bonesId, author);
        }
    }

    /** A heavy move that has been announced: which, at what, and where, when and how healthy the monster was. */
    public record WindUp(String talent, Pos target, Pos from, long at, int hp) {}

    /**
     * What sets one monster apart from its kind.
     *
     * @param level it is made up to a match for this, where it falls short
     * @param avenges the id of the bones whose killer it is
     * @param likeness the id of the bones whose ghost it fights as
     */
    public record Distinction(
            @Nullable String name,
            int level,
            int hpPercent,
            @Nullable String avenges,
            @Nullable String likeness) {
        private static final int KILLER_HP_PERCENT = 140;

        /** For the killer of a ghost of this level, who has been called to account. */
        public static Distinction ofKiller(@Nullable String name, int level, String victim) {
            return new Distinction(name, level, KILLER_HP_PERCENT, victim, null);
        }
    }

    /** What is worked out about an actor. {@code kind} is absent for the hero. */
    public record Profile(@Nullable MonsterKind kind, Stats stats, int maxHp, List<Trigger> triggers) {}
}
