package charnel.engine.measure;

import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.Boon;
import charnel.content.dead.Bequest;
import charnel.content.power.Ability;
import charnel.content.power.Effect;
import charnel.content.power.Spell;
import charnel.content.power.Talent;
import charnel.engine.world.Actor;
import charnel.ghost.GhostBody;
import charnel.text.English;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What the hero can cast or call on, how well, and at what cost. */
public final class CastingRules {
    /** The percent chance of failure for a caster whose mastery just equals a spell's difficulty. */
    private static final int FAILURE_AT_PAR = 40;

    /** How far mastery must pass difficulty, in tenths of a skill level, for a spell never to fail. */
    private static final int SURE_MARGIN = 55;

    private static final int ANNOUNCED_SPELL_COOLDOWN = 3;
    private static final int GHOSTS_TURNS_PER_PIETY = 6;
    private static final int GOLD_PER_PIETY = 10;

    private static final int HP_PER_MP = 2;
    private static final int CALLING_TURNS_PER_LEVEL = 4;

    private CastingRules() {}

    public static int failure(GameState now, Spell spell) {
        return Inheritance.isGift(now, spell) ? 0 : failure(now, spell, now.stats(now.hero.body));
    }

    /** The percent chance that the hero would fail, with these stats. */
    public static int failure(GameState now, Spell spell, Stats stats) {
        int mastery = schooling(now, spell, groundwork(now))
                + now.hero.skill(Skill.SPELLCASTING) * 10 / 4
                + stats.get(Stat.INTELLIGENCE) * 2
                + stats.get(Stat.WIZARDRY) * 10
                - Gear.burden(now, stats);
        int difficulty = 5 + 23 * spell.level() + spell.level() * spell.level() * 6 / 10;
        int margin = mastery - difficulty;
        int shortfall = Math.max(0, SURE_MARGIN - margin);
        return margin < 0
                ? Math.min(100, FAILURE_AT_PAR - margin * 3 / 2)
                : FAILURE_AT_PAR * shortfall * shortfall / (SURE_MARGIN * SURE_MARGIN);
    }

    static int potency(GameState now, Talent talent) {
        Stats stats = now.stats(now.hero.body);
        if (talent instanceof Spell spell) {
            return Math.max(
                    Inheritance.isGift(now, spell) ? Bequest.potency(spell, now.hero.xl) : 1,
                    2 + schooling(now, spell, 0) / 10 + stats.get(Stat.INTELLIGENCE) / 4 + stats.get(Stat.SPELL_POWER));
        }
        return isDivine(now, talent) ? 2 + now.hero.xl / 2 + now.hero.skill(Skill.INVOCATIONS) : now.hero.xl;
    }

    public static boolean isDivine(GameState now, Talent talent) {
        return StatTotals.godBoons(now).stream().anyMatch(boon -> talent.id().equals(boon.ability()));
    }

    public static List<Talent> abilities(GameState now) {
        return Stream.concat(StatTotals.boons(now).stream().map(Boon::ability), Inheritance.talents(now))
                .filter(Objects::nonNull)
                .distinct()
                .map(now.catalogue::talent)
                .toList();
    }

    public static int magicCost(GameState now, Talent talent) {
        return Inheritance.isGift(now, talent)
                ? 0
                : talent instanceof Spell spell ? spell.level() : ((Ability) talent).magic();
    }

    /** The hit points that a hero with blood magic pays for the part of a spell that their magic does not cover. */
    public static int bloodCost(GameState now, Talent talent) {
        boolean bleeds = talent instanceof Spell && now.has(now.hero.body, Stat.BLOOD_MAGIC);
        return bleeds ? HP_PER_MP * Math.max(0, magicCost(now, talent) - now.hero.mp) : 0;
    }

    public static int pietyCost(GameState now, Talent talent) {
        return talent instanceof Ability ability && isDivine(now, talent) ? ability.piety() : 0;
    }

    /** The turns that a user must wait after using a talent. The dead pay for a god's power in time, having no piety or gold. */
    public static int cooldown(GameState now, Actor user, Talent talent) {
        if (talent instanceof Spell spell) {
            // A ghost pays no magic, and would otherwise replace what it called as fast as a hero could kill it.
            if (user.bonesId != null && now.dead.haveLives() && spell.power().has(Effect.Summon.class)) {
                return CALLING_TURNS_PER_LEVEL * spell.level();
            }
            boolean announced = !user.isHero() && now.kind(user).announces().contains(spell.id());
            return user.isHero() && Inheritance.isGift(now, spell)
                    ? Bequest.cooldown(spell)
                    : announced ? ANNOUNCED_SPELL_COOLDOWN : 0;
        }
        Ability ability = (Ability) talent;
        if (user.isHero()) {
            return isDivine(now, ability) ? ability.cooldown() : Bequest.cooldown(ability);
        }
        int piety = ability.piety() + ability.gold() / GOLD_PER_PIETY;
        return ability.cooldown() + (now.kind(user).id().equals(GhostBody.KIND) ? GHOSTS_TURNS_PER_PIETY * piety : 0);
    }

    /** The key among an actor's cooldowns that says an ability has been used on this floor. */
    public static String spentHere(GameState now, Talent talent) {
        return talent.id() + " on " + now.world.place;
    }

    public static int freeLevels(GameState now) {
        int free = now.hero.xl + 2 * now.hero.skill(Skill.SPELLCASTING);
        for (String spell : now.hero.spells.keySet()) {
            free -= now.catalogue.spells().get(spell).level();
        }
        return Math.max(0, free);
    }

    /** Why the hero cannot use a talent now. */
    public static Optional<String> obstacle(GameState now, Talent talent) {
        Actor body = now.hero.body;
        long wait = now.hero.spells.containsKey(talent.id())
                ? 0
                : body.cooldowns.getOrDefault(talent.id(), 0L) - now.world.time;
        if (body.cooldowns.containsKey(spentHere(now, talent))) {
            return Optional.of("It will answer again on another floor.");
        }
        if (now.has(body, Stat.NO_MAGIC)) {
            return Optional.of(whyNoMagic(now));
        }
        if (talent instanceof Spell && now.has(body, Stat.CONFUSED)) {
            return Optional.of("You are too confused to cast spells.");
        }
        if (talent instanceof Ability ability && now.hero.gold < ability.gold()) {
            return Optional.of("You need " + ability.gold() + " gold, and have " + now.hero.gold + ".");
        }
        int blood = bloodCost(now, talent);
        if (blood > 0 && blood >= body.hp) {
            return Optional.of("It would take the last of your blood.");
        }
        if (now.hero.mp < magicCost(now, talent) && blood == 0) {
            return Optional.of("You need " + magicCost(now, talent) + " MP, and have " + now.hero.mp + ".");
        }
        if (now.hero.piety() < pietyCost(now, talent)) {
            return Optional.of("You lack the piety.");
        }
        return wait > 0
                ? Optional.of(
                        "It is ready again in " + English.count((wait + Delays.TURN - 1) / Delays.TURN, "turn") + ".")
                : Optional.empty();
    }

    /** Why the hero cannot memorise a spell now. */
    public static Optional<String> obstacleToLearning(GameState now, Spell spell) {
        if (spell.level() > now.hero.xl) {
            return Optional.of("You must reach level " + spell.level() + " first.");
        }
        int free = freeLevels(now);
        return spell.level() > free
                ? Optional.of(
                        "It takes " + English.count(spell.level(), "spell level") + ", and you have " + free + " free.")
                : Optional.empty();
    }

    /** What any school counts for against failure, so that a book outside a caster's own school is still of use. */
    private static int groundwork(GameState now) {
        return Arrays.stream(Skill.values())
                        .filter(Skill::isSchool)
                        .mapToInt(now.hero::skill)
                        .max()
                        .orElse(0)
                / 2;
    }

    /** The mean of the hero's skill in a spell's schools, each taken as no less than some level, in tenths. */
    private static int schooling(GameState now, Spell spell, int least) {
        int total = 0;
        for (Skill school : spell.schools()) {
            total += Math.max(least, now.hero.skill(school));
        }
        return total * 10 / Math.max(1, spell.schools().size());
    }

    public static String whyNoMagic(GameState now) {
        return now.statuses(now.hero.body)
                .filter(status -> status.stats().has(Stat.NO_MAGIC))
                .findFirst()
                .map(status -> "You cannot do that while you are " + status.name() + ".")
                .orElse("You are in no state for that.");
    }
}
