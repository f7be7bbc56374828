package charnel.bones;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The hero's stats and gear at death, without temporary statuses. */
public record DeadHero(
        String name,
        String species,
        String background,
        int xl,
        int maxHp,
        int ac,
        int ev,
        int strength,
        Resists resists,
        boolean seesInvisible,
        Map<String, Integer> skills,
        @Nullable Weapon weapon,
        List<KnownSpell> spells,
        @Nullable String god) {
    /** Levels of resistance, or of weakness when negative. */
    public record Resists(int fire, int cold, int electricity) {
        public static final Resists NONE = new Resists(0, 0, 0);
    }

    /**
     * The weapon in hand.
     *
     * @param item for a weapon from another game, the id of our nearest to it
     */
    public record Weapon(
            String name,
            int baseDamage,
            String skill,
            @Nullable String brand,
            @Nullable String item) {
        public Weapon(String name, int baseDamage, String skill, @Nullable String brand) {
            this(name, baseDamage, skill, brand, null);
        }
    }

    /**
     * A spell, its percent chance of failure, and how often it was cast.
     *
     * @param rolledAs the id that it had at the death, if it has been renamed since
     */
    public record KnownSpell(
            String id, int failure, int casts, @Nullable String rolledAs) {
        public KnownSpell(String id, int failure, int casts) {
            this(id, failure, casts, null);
        }
    }

    public int skill(String id) {
        return skills.getOrDefault(id, 0);
    }
}
