package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import java.util.List;
import java.util.stream.Stream;

/**
 * Rolls what an artefact gives: a few boons, more of them deeper down, and sometimes a flaw, which earns one more boon.
 */
public final class ArtefactPowers {
    private static final int FLAW_PERCENT = 40;
    private static final int DANGER_FOR_A_BOON = 14;
    private static final List<Trait> BOONS = List.of(
            new Trait(Stat.STRENGTH, 2, 5, 4),
            new Trait(Stat.INTELLIGENCE, 2, 5, 4),
            new Trait(Stat.DEXTERITY, 2, 5, 4),
            new Trait(Stat.AC, 1, 3, 3),
            new Trait(Stat.EV, 2, 4, 3),
            new Trait(Stat.ACCURACY, 2, 5, 2),
            new Trait(Stat.DAMAGE, 2, 4, 3),
            new Trait(Stat.MAX_MP, 3, 8, 2),
            new Trait(Stat.HP_PERCENT, 5, 12, 1),
            new Trait(Stat.STEALTH, 3, 6, 2),
            new Trait(Stat.REGENERATION, 2, 4, 1),
            new Trait(Stat.WILL, 3, 6, 3),
            new Trait(Stat.SPELL_POWER, 1, 3, 1),
            new Trait(Stat.RESIST_FIRE, 1, 1, 4),
            new Trait(Stat.RESIST_COLD, 1, 1, 4),
            new Trait(Stat.RESIST_ELECTRICITY, 1, 1, 2),
            new Trait(Stat.RESIST_POISON, 1, 1, 3),
            new Trait(Stat.RESIST_NEGATIVE, 1, 1, 3),
            new Trait(Stat.SEES_INVISIBLE, 1, 1, 2));
    private static final List<Trait> FLAWS = List.of(
            new Trait(Stat.STRENGTH, -4, -2, 2),
            new Trait(Stat.INTELLIGENCE, -4, -2, 2),
            new Trait(Stat.DEXTERITY, -4, -2, 2),
            new Trait(Stat.EV, -3, -2, 1),
            new Trait(Stat.STEALTH, -6, -3, 2),
            new Trait(Stat.WILL, -5, -3, 1),
            new Trait(Stat.RESIST_FIRE, -1, -1, 2),
            new Trait(Stat.RESIST_COLD, -1, -1, 2),
            new Trait(Stat.ANCHORED, 1, 1, 1));

    private ArtefactPowers() {}

    /** Whether any artefact could have a stat. */
    public static boolean includes(Stat stat) {
        return Stream.concat(BOONS.stream(), FLAWS.stream()).anyMatch(trait -> trait.stat() == stat);
    }

    static Stats roll(int danger, Rng rng) {
        boolean flawed = rng.percent(FLAW_PERCENT);
        Stats powers = flawed ? withOneOf(FLAWS, Stats.NONE, rng) : Stats.NONE;
        for (int boons = 1 + rng.divide(danger, DANGER_FOR_A_BOON) + (flawed ? 1 : 0); boons > 0; boons--) {
            powers = withOneOf(BOONS, powers, rng);
        }
        return powers;
    }

    private static Stats withOneOf(List<Trait> traits, Stats powers, Rng rng) {
        Trait trait = rng.weighted(traits, each -> powers.get(each.stat()) == 0 ? each.frequency() : 0)
                .orElseThrow();
        return powers.plus(trait.stat(), rng.between(trait.least(), trait.most()));
    }

    private record Trait(Stat stat, int least, int most, int frequency) {}
}
