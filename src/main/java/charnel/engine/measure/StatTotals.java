package charnel.engine.measure;

import charnel.content.ItemKind;
import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.Boon;
import charnel.content.creature.God;
import charnel.content.creature.MonsterKind;
import charnel.content.creature.Vow;
import charnel.content.power.Trigger;
import charnel.engine.world.Actor;
import charnel.engine.world.Hero;
import charnel.engine.world.Item;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Sums an actor's stats from species or monster kind, gear, god and statuses. */
public final class StatTotals {
    private static final int BASE_HP = 13;
    private static final int BASE_EV = 8;
    private static final int BASE_MP = 2;
    private static final int LEVELS_PER_ATTRIBUTE = 4;
    private static final List<Stat> ATTRIBUTES = List.of(Stat.STRENGTH, Stat.INTELLIGENCE, Stat.DEXTERITY);

    private StatTotals() {}

    static Actor.Profile of(GameState now, Actor actor) {
        Stats passing = Stats.NONE;
        for (String status : actor.statuses().keySet()) {
            passing = passing.plus(now.catalogue.statuses().get(status).stats());
        }
        return actor.isHero()
                ? hero(now, passing.plus(bonds(now)).plus(Inheritance.stats(now)))
                : monster(now, actor, passing);
    }

    /** The hero's own body and gear alone, which is what bones record. */
    public static Actor.Profile lasting(GameState now) {
        return hero(now, Stats.NONE);
    }

    /** The boons of species and god that the hero has now. */
    public static List<Boon> boons(GameState now) {
        return Stream.concat(speciesBoons(now).stream(), godBoons(now).stream()).toList();
    }

    private static Actor.Profile monster(GameState now, Actor actor, Stats passing) {
        MonsterKind kind = MonsterKinds.of(now, actor);
        Stats stats = now.vows()
                .map(Vow::monsters)
                .reduce(kind.innateStats(), Stats::plus)
                .plus(passing);
        return new Actor.Profile(kind, stats, scaledHp(kind.hp(), stats), kind.triggers());
    }

    private static Actor.Profile hero(GameState now, Stats passing) {
        Hero hero = now.hero;
        Stats stats = sum(speciesBoons(now)).plus(grown(now)).plus(passing);
        for (Item item : hero.pack.equipment()) {
            stats = Gear.isForbidden(now.kind(item), passing) ? stats : stats.plus(Gear.worn(now, item));
        }
        int burden = Gear.burden(now, stats);
        stats = stats.plus(Stat.EV, BASE_EV + hero.skill(Skill.DODGING) * stats.get(Stat.DEXTERITY) / 22 - burden / 30)
                .plus(Stat.STEALTH, hero.skill(Skill.STEALTH) - burden / 30)
                .plus(Stat.WILL, hero.xl / 3)
                .plus(Stat.MAX_MP, BASE_MP + hero.xl + hero.skill(Skill.SPELLCASTING))
                .plus(Stat.OPENS_DOORS, 1);
        int hp = BASE_HP + hero.xl * 5 + hero.skill(Skill.FIGHTING) * (hero.xl + 10) / 14;
        return new Actor.Profile(
                null,
                atLeastZero(stats, List.of(Stat.AC, Stat.EV, Stat.MAX_MP, Stat.STRENGTH)),
                scaledHp(hp, stats),
                triggers(now, passing));
    }

    private static List<Trigger> triggers(GameState now, Stats passing) {
        Stream<List<Trigger>> worn = now.hero.pack.equipment().stream()
                .map(now::kind)
                .filter(kind -> !Gear.isForbidden(kind, passing))
                .map(ItemKind::triggers);
        return Stream.of(
                        boons(now).stream().map(Boon::triggers),
                        worn,
                        now.vows().map(Vow::triggers),
                        Stream.of(Inheritance.triggers(now)))
                .flatMap(Function.identity())
                .flatMap(List::stream)
                .toList();
    }

    /** Species and background, with the two best attributes raised by experience. */
    private static Stats grown(GameState now) {
        Stats born = now.species().stats().plus(now.background().stats());
        Stat worst = ATTRIBUTES.get(0);
        for (Stat attribute : ATTRIBUTES) {
            worst = born.get(attribute) <= born.get(worst) ? attribute : worst;
        }
        Stats grown = born;
        for (Stat attribute : ATTRIBUTES) {
            grown = attribute == worst ? grown : grown.plus(attribute, now.hero.xl / LEVELS_PER_ATTRIBUTE);
        }
        return grown;
    }

    private static List<Boon> speciesBoons(GameState now) {
        return reached(now.species().boons(), now.hero.xl);
    }

    static List<Boon> godBoons(GameState now) {
        return now.god()
                .map(god -> reached(god.boons(), God.stars(now.hero.piety())))
                .orElse(List.of());
    }

    /** What the hero's god and vows give and forbid. */
    static Stats bonds(GameState now) {
        return now.vows().map(Vow::stats).reduce(sum(godBoons(now)), Stats::plus);
    }

    private static List<Boon> reached(List<Boon> boons, int level) {
        return boons.stream().filter(boon -> boon.at() <= level).toList();
    }

    private static Stats sum(List<Boon> boons) {
        return boons.stream().map(Boon::stats).reduce(Stats.NONE, Stats::plus);
    }

    private static int scaledHp(int hp, Stats stats) {
        return Math.max(1, hp * (100 + stats.get(Stat.HP_PERCENT)) / 100);
    }

    private static Stats atLeastZero(Stats stats, List<Stat> floored) {
        Stats result = stats;
        for (Stat stat : floored) {
            result = result.plus(stat, Math.max(0, -result.get(stat)));
        }
        return result;
    }
}
