package charnel.protocol;

import charnel.content.power.Talent;
import java.util.List;

/**
 * The numbers of a fight with one monster, from what the player knows.
 *
 * @param turnsToKillYou the fewest in which it could, from the hero's present hit points
 * @param talents its known spells and abilities
 * @param spells the hero's spells that would hurt it, as they would fall on it
 */
public record Forecast(Blows yours, Blows its, int turnsToKillYou, List<Menace> talents, List<Menace> spells) {
    /** One side's attack: the most that one whole attack can do, and its means after misses and armour. */
    public record Blows(int hitPercent, int maxDamage, double meanPerAttack, double meanPerTurn) {}

    /** A talent as it would fall on the other side. */
    public record Menace(Talent talent, int potency, Preview.Odds odds) {
        public double meanPerUse() {
            return odds.meanDamage() * odds.hitPercent() / 100;
        }
    }
}
