package charnel.ghost;

import charnel.bones.DeadHero;
import charnel.chance.Dice;
import charnel.text.English;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dead hero's ghost, with how each of its numbers was calculated.
 *
 * @param spells the ids of the spells that it casts
 * @param working the calculations and rolls behind it
 * @param manner how it fights, under rules in which the dead are people
 */
public record Ghost(
        String name,
        Adjective adjective,
        int hitDice,
        int maxHp,
        int ac,
        int ev,
        int damage,
        @Nullable String brand,
        DeadHero.Resists resists,
        boolean seesInvisible,
        List<String> spells,
        @Nullable Breath breath,
        Temperament temperament,
        Working working,
        Manner manner) {
    public static final int SPEED = 10;
    public static final char GLYPH = 'W';

    /** Its numbers alone, with no manner. */
    public Ghost(
            String name,
            Adjective adjective,
            int hitDice,
            int maxHp,
            int ac,
            int ev,
            int damage,
            @Nullable String brand,
            DeadHero.Resists resists,
            boolean seesInvisible,
            List<String> spells,
            @Nullable Breath breath,
            Temperament temperament,
            Working working) {
        this(
                name,
                adjective,
                hitDice,
                maxHp,
                ac,
                ev,
                damage,
                brand,
                resists,
                seesInvisible,
                spells,
                breath,
                temperament,
                working,
                Manner.NONE);
    }

    Ghost with(int newMaxHp, int newAc, int newEv, Manner newManner) {
        return new Ghost(
                name,
                adjective,
                hitDice,
                newMaxHp,
                newAc,
                newEv,
                damage,
                brand,
                resists,
                seesInvisible,
                spells,
                breath,
                temperament,
                working,
                newManner);
    }

    /** A breath weapon: the id of its ability, and its numbers for this ghost. */
    public record Breath(String ability, Dice dice, int accuracy) {}

    /** How each rule reached its result. {@code breath} is absent for a species that has none. */
    public record Working(
            List<Step> damage,
            List<SpellRoll> spells,
            @Nullable String breath,
            String temperament) {}

    /** One step of a sum: "Fighting 6", "14 * (30 + 6) / 30", 16. */
    public record Step(String rule, String sum, int result) {}

    /** What it is called in the game: "Mira's ghost". */
    public String title() {
        return English.possessive(name) + " ghost";
    }

    public String hauntTitle() {
        return English.possessive(name) + " haunt";
    }
}
