package charnel.engine.haunting;

import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Life;
import charnel.chance.Rng;
import charnel.content.ItemKind;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.God;
import charnel.engine.measure.CastingRules;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Inheritance;
import charnel.engine.measure.ItemNames;
import charnel.engine.measure.StatTotals;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.engine.world.Hero;
import charnel.engine.world.Item;
import charnel.engine.world.Journal;
import charnel.engine.world.Pack;
import charnel.engine.world.World;
import charnel.protocol.Setup;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns a death into bones.
 *
 * @param fatal what killed the hero; absent for a winner
 */
record BonesMaker(GameState now, @Nullable Source fatal) {
    Bones bones() {
        World world = now.world;
        Setup setup = world.setup;
        List<String> companions = now.dead.on(world.place).stream()
                .filter(encounter -> fatal != null
                        && encounter.isUnrested()
                        && !now.dead.departed(encounter).stranger())
                .map(encounter -> encounter.bonesId)
                .toList();
        return new Bones(
                Bones.FORMAT,
                "",
                seed(),
                "",
                world.place.toString(),
                setup.player(),
                fatal == null ? "the long years" : fatal.blame(),
                hero(),
                new NatureMeasure(now, fatal).nature(),
                world.turn(),
                fatal == null,
                setup.wizard(),
                setup.bot(),
                fatal != null && passesFloorRoll(),
                belongings(),
                companions,
                null,
                List.copyOf(world.journal.moments),
                fatal == null ? null : LevelRecord.of(world, item -> ItemNames.full(now, item)),
                life(),
                null);
    }

    private Life life() {
        Journal journal = now.world.journal;
        Map<String, Integer> habits = new LinkedHashMap<>();
        for (Life.Habit habit : Life.Habit.values()) {
            habits.put(
                    Ids.of(habit),
                    switch (habit) {
                        case BLOWS -> journal.count(Journal.Habit.ATTACKS) - journal.count(Journal.Habit.SHOTS);
                        case SHOTS -> journal.count(Journal.Habit.SHOTS);
                        case STABS -> journal.count(Journal.Habit.STABS);
                        case ATTACK_SPELLS -> journal.count(Journal.Habit.ATTACK_SPELLS);
                        case SUMMONS -> journal.count(Journal.Habit.SUMMONS);
                    });
        }
        boolean forsaken = now.catalogue.gods().all().stream()
                .anyMatch(god -> !god.id().equals(now.hero.god)
                        && now.hero.gifts.stream().anyMatch(gift -> gift.startsWith(god.id() + ":")));
        return new Life(God.stars(now.hero.piety()), forsaken, habits, slayer(), List.copyOf(now.hero.bequests));
    }

    /** The caller of a summons is who can be called to account, and so is a maker who is no longer on the floor. */
    private Life.@Nullable Slayer slayer() {
        if (fatal == null) {
            return null;
        }
        Actor striker = fatal.actor();
        Actor killer = striker != null && striker.isSummoned() ? now.actor(striker.summoner) : striker;
        if (killer == null || killer.isHero()) {
            String monster = fatal.author() == null ? null : fatal.author().monster();
            return monster == null && fatal.bonesId() == null ? null : new Life.Slayer(monster, fatal.bonesId(), 100);
        }
        return new Life.Slayer(
                killer.bonesId == null ? killer.kind : null,
                fatal.bonesId(),
                Math.max(0, Math.min(100, 100 * killer.hp / now.maxHp(killer))));
    }

    /** Whether the floor may come back in a later game. True 1 - 1/(1 + h) of the time, where h is half the depth. */
    boolean passesFloorRoll() {
        return !Rng.stream(seed(), "floor roll").oneIn(1 + now.world.atlas.depth(now.world.place) / 2);
    }

    /**
     * The bones' seed. It depends on the hero, the place and their progress, so that no temporary state changes a roll.
     */
    private long seed() {
        World world = now.world;
        return Rng.stream(
                        world.setup.seed(),
                        "bones " + world.setup.name() + " " + world.place + " " + world.journal.experience)
                .nextLong();
    }

    private DeadHero hero() {
        Setup setup = now.world.setup;
        Hero hero = now.hero;
        Actor.Profile body = StatTotals.lasting(now);
        Stats stats = body.stats();
        Map<String, Integer> skills = new LinkedHashMap<>();
        hero.skills.forEach((skill, study) -> {
            if (study.level > 0) {
                skills.put(skill.id(), study.level);
            }
        });
        // An heirloom lends the hero's best weapon skill to its own, and the ghost strikes as the hero did.
        hero.pack
                .in(Slot.WEAPON)
                .filter(item -> Inheritance.isHeirloom(now, item))
                .map(item -> now.kind(item).weapon())
                .ifPresent(heirloom -> skills.put(
                        heirloom.skill().id(), hero.skill(heirloom.skill().orBetterWeapon(hero::skill))));
        List<DeadHero.KnownSpell> spells = hero.spells.entrySet().stream()
                .map(known -> new DeadHero.KnownSpell(
                        known.getKey(),
                        CastingRules.failure(now, now.catalogue.spells().get(known.getKey()), stats),
                        known.getValue()))
                .toList();
        DeadHero.Resists resists = new DeadHero.Resists(
                resistance(stats, Stat.RESIST_FIRE),
                resistance(stats, Stat.RESIST_COLD),
                resistance(stats, Stat.RESIST_ELECTRICITY));
        return new DeadHero(
                setup.name(),
                setup.species(),
                setup.background(),
                hero.xl,
                body.maxHp(),
                stats.get(Stat.AC),
                stats.get(Stat.EV),
                stats.get(Stat.STRENGTH),
                resists,
                stats.has(Stat.SEES_INVISIBLE),
                skills,
                hero.pack.in(Slot.WEAPON).map(this::weapon).orElse(null),
                spells,
                hero.god);
    }

    private static int resistance(Stats stats, Stat stat) {
        return Math.max(-1, Math.min(3, stats.get(stat)));
    }

    private DeadHero.@Nullable Weapon weapon(Item item) {
        ItemKind kind = now.kind(item);
        ItemKind.Weapon weapon = kind.weapon();
        return weapon == null
                ? null
                : new DeadHero.Weapon(
                        kind.name(), weapon.damage(), weapon.skill().id(), item.brand());
    }

    private List<Belonging> belongings() {
        Pack pack = now.hero.pack;
        List<Belonging> belongings = new ArrayList<>();
        pack.letters().forEach(letter -> belongings.add(belonging(pack.get(letter), pack.isEquipped(letter))));
        if (now.hero.gold > 0) {
            belongings.add(belonging(Item.of(now.catalogue.gold(), now.hero.gold), false));
        }
        return List.copyOf(belongings);
    }

    private Belonging belonging(Item item, boolean equipped) {
        return Belongings.record(item, ItemNames.full(now, item), equipped);
    }
}
