package charnel.engine.measure;

import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.creature.Deed;
import charnel.content.creature.MonsterKind;
import charnel.content.creature.Vow;
import charnel.engine.world.Item;
import charnel.engine.world.Shop;
import charnel.engine.world.World;
import charnel.protocol.Ending;

/** What things are worth: in gold, in experience, and on the score table. */
public final class PricesAndPoints {
    private static final int GOLD_PER_PLUS = 30;
    private static final int GOLD_PER_BRAND = 120;
    private static final int GOLD_PER_ARTEFACT = 400;
    private static final int SKILL_STEP = 100;
    private static final int POINTS_PER_FLOOR = 50;
    private static final int POINTS_PER_BURIAL = 500;
    private static final int POINTS_PER_KEY = 10_000;
    private static final int POINTS_FOR_WINNING = 250_000;

    private PricesAndPoints() {}

    /** In gold, before any shop's markup. */
    public static int worth(GameState now, Item item) {
        return now.kind(item).price() * item.count()
                + Math.max(0, item.plus()) * GOLD_PER_PLUS
                + (item.brand() == null ? 0 : GOLD_PER_BRAND)
                + (item.artefact() == null || now.kind(item).fixed() != null ? 0 : GOLD_PER_ARTEFACT);
    }

    public static int price(GameState now, Shop shop, Item item) {
        return Math.max(
                1,
                worth(now, item)
                        * shop.markup()
                        / 100
                        * (100 - now.stats(now.hero.body).get(Stat.HAGGLING))
                        / 100);
    }

    public static int experience(MonsterKind kind) {
        return Math.max(0, kind.hitDice() * (kind.hitDice() + 1) * (100 + kind.worth()) / 100);
    }

    /** The skill points that the hero's next level in a skill takes. */
    public static int nextSkillLevel(GameState now, Skill skill) {
        int aptitude = now.species().aptitudes().getOrDefault(skill, 0);
        int cost = SKILL_STEP * (now.hero.skill(skill) + 1);
        return aptitude >= 0 ? cost * 5 / (5 + aptitude) : cost * (5 - aptitude) / 5;
    }

    public static int score(GameState now) {
        World world = now.world;
        boolean won = world.ending != null && world.ending.outcome() == Ending.Outcome.WON;
        int points = world.journal.experience
                + POINTS_PER_FLOOR * (world.levels.size() - 1)
                + POINTS_PER_BURIAL * world.journal.count(Deed.BURY)
                + POINTS_PER_KEY * now.hero.keys.size()
                + (won ? POINTS_FOR_WINNING : 0);
        return (int)
                ((long) points * (100 + now.vows().mapToInt(Vow::scorePercent).sum()) / 100);
    }
}
