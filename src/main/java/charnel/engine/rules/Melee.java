package charnel.engine.rules;

import charnel.content.basic.Element;
import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.power.Attack;
import charnel.content.power.Brand;
import charnel.content.power.Effect;
import charnel.content.power.Status;
import charnel.content.power.Trigger;
import charnel.engine.measure.AttackProfile;
import charnel.engine.measure.Chances;
import charnel.engine.measure.Perception;
import charnel.engine.world.Actor;
import charnel.engine.world.Journal;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import charnel.text.Ids;
import java.util.List;
import java.util.Optional;

/** Blows and shots, the same for hero, monster and ghost. */
public final class Melee {
    private static final int DIN = 5;

    private Melee() {}

    /** One whole attack: every blow, and a sweep of the other adjacent foes for whoever cleaves. */
    public static void attack(PlayContext play, Actor attacker, Actor victim) {
        AttackProfile arms = AttackProfile.of(play, attacker);
        boolean inReach = attacker.pos.isAdjacentTo(victim.pos);
        Pos struck = victim.pos;
        boolean stab = inReach && canStab(play, attacker, victim);
        Statuses.endIf(play, attacker, Status::covert);
        if (attacker.isHero()) {
            practise(play, arms, stab);
        }
        for (int index = 0; index < arms.blows().size(); index++) {
            strike(play, attacker, victim, arms, arms.blows().get(index), stab, index == 0);
        }
        for (Attack extra : arms.extras()) {
            if (inReach && play.rng.oneIn(2)) {
                strike(play, attacker, victim, arms, extra, false, false);
            }
        }
        if (play.has(attacker, Stat.CLEAVE) && inReach && !arms.blows().isEmpty()) {
            cleave(play, attacker, victim, arms);
        }
        if (victim.isHero() && victim.isAlive() && attacker.isAlive() && !Perception.heroSees(play, attacker)) {
            play.log.say(Tone.NEWS, "That came from the " + Ids.of(Direction.bearing(victim.pos, attacker.pos)) + ".");
            play.log.placeIfUnseen(attacker);
        } else if (attacker.isHero() && inReach && victim.pos.equals(struck)) {
            play.log.placeIfUnseen(victim);
        }
        if (!stab || victim.isAlive()) {
            Alerts.noise(play, victim.pos, DIN);
        }
    }

    /** Any hero can stab the helpless, but a monster needs the knack. Whoever strikes from hiding stabs too. */
    private static boolean canStab(PlayContext play, Actor attacker, Actor victim) {
        boolean concealed = Statuses.isCovert(play, attacker) && !Perception.canMakeOut(play, victim, attacker);
        if (play.has(attacker, Stat.NO_STABS)) {
            return false;
        }
        return concealed
                || (Chances.isHelpless(play, victim) && (attacker.isHero() || play.has(attacker, Stat.STABBING)));
    }

    private static void cleave(PlayContext play, Actor attacker, Actor first, AttackProfile arms) {
        for (Actor other : play.actors()) {
            if (other.id != first.id && other.pos.isAdjacentTo(attacker.pos) && play.areFoes(attacker, other)) {
                strike(play, attacker, other, arms, arms.blows().get(0), false, true);
            }
        }
    }

    private static void strike(
            PlayContext play,
            Actor attacker,
            Actor victim,
            AttackProfile arms,
            Attack blow,
            boolean stab,
            boolean first) {
        if (!attacker.isAlive() || !victim.isAlive() || play.level().separates(attacker.pos, victim.pos)) {
            return;
        }
        if (victim.isHero()) {
            Experience.practiseDefence(play);
        }
        if (stab && !attacker.isHero()) {
            land(play, attacker, victim, arms, blow, true);
        } else if (play.rng.percent(Chances.block(play, victim))) {
            play.log.tell(Tone.PLAIN, "{subject} <block> {object's} attack.", victim, attacker);
            Alerts.provoke(play, victim, Source.of(play, attacker, Source.Means.BLOW));
            Triggers.fire(play, victim, Trigger.Event.DODGE, attacker);
        } else if (play.rng.percent(Chances.blow(play, attacker, arms.toHit(), victim))) {
            land(play, attacker, victim, arms, blow, stab);
        } else {
            // After another blow, a bare "miss" would seem to contradict it.
            play.log.tell(
                    Tone.PLAIN,
                    first
                            ? wording(arms, blow, "miss") + "."
                            : "{subject} <try> to " + blow.verb() + " {object}, and <miss>.",
                    attacker,
                    victim);
            Alerts.provoke(play, victim, Source.of(play, attacker, Source.Means.BLOW));
            retaliate(play, victim, attacker);
            Triggers.fire(play, attacker, Trigger.Event.MISS, victim);
            Triggers.fire(play, victim, Trigger.Event.DODGE, attacker);
        }
    }

    private static void land(
            PlayContext play, Actor attacker, Actor victim, AttackProfile arms, Attack blow, boolean stab) {
        // A monster's stab is its best blow and finds a gap in armour, but is never more than its kind can do.
        boolean sure = stab && !attacker.isHero();
        int roll = sure
                ? blow.damage()
                : play.rng.between(1, blow.damage()) * (stab ? stabPercent(play, arms) : 100) / 100;
        int damage = HitPoints.mitigated(play, victim, Element.PHYSICAL, roll, sure);
        Optional<Brand> brand = play.catalogue.brands().find(blow.brand());
        int branded =
                brand.map(found -> brandDamage(play, found, victim, damage)).orElse(0);
        String amount = damage == 0
                ? ", but to no harm."
                : " (" + damage
                        + (branded > 0
                                ? " + " + branded + " " + brand.orElseThrow().name()
                                : "") + ").";
        play.log.tell(
                damage > 0 ? Narrator.ill(victim) : Tone.PLAIN,
                wording(arms, blow, sure ? "backstab" : stab ? "stab" : blow.verb()) + amount,
                attacker,
                victim);
        HitPoints.hurt(play, victim, damage + branded, Source.of(play, attacker, Source.Means.BLOW));
        brand.ifPresent(found -> play.show(attacker, found.id()));
        if (victim.isAlive()) {
            brand.ifPresent(found -> ride(play, attacker, victim, found.chance(), found.effects(), found.name()));
            ride(play, attacker, victim, blow.chance(), blow.effects(), "");
        }
        prick(play, victim, attacker);
        Triggers.fire(play, attacker, Trigger.Event.HIT, victim);
        if (damage > 0) {
            Element element = branded > 0 ? brand.orElseThrow().element() : null;
            Triggers.hurt(
                    play,
                    victim,
                    Source.of(play, attacker, Source.Means.BLOW),
                    element == null ? Element.PHYSICAL : element);
        }
    }

    /** An extra blow is the body's own, even when the weapon shoots. */
    private static String wording(AttackProfile arms, Attack blow, String verb) {
        String missile = blow.extra() ? null : arms.missile();
        return missile == null
                ? "{subject} <" + verb + "> {object}"
                : "{subject's} " + missile + " " + English.thirdPerson(verb) + " {object}";
    }

    private static int brandDamage(PlayContext play, Brand brand, Actor victim, int damage) {
        Element element = brand.element();
        return element == null
                ? 0
                : play.rng.divide(
                        damage * brand.extraPercent() * play.body(victim).taken(element), 100 * 100);
    }

    private static void ride(
            PlayContext play, Actor attacker, Actor victim, int chance, List<Effect> effects, String noun) {
        if (!effects.isEmpty() && (chance == 0 || play.rng.percent(chance))) {
            play.follow(
                    Source.of(play, attacker, Source.Means.AFTERMATH), effects, noun, play.rank(attacker), victim.pos);
        }
    }

    private static int stabPercent(PlayContext play, AttackProfile arms) {
        int bonus = arms.skill() == Skill.SHORT_BLADES
                ? 150 + 20 * play.hero.skill(Skill.STEALTH)
                : 50 + 5 * play.hero.skill(Skill.STEALTH);
        return 100 + bonus * (play.has(play.hero.body, Stat.STABBING) ? 2 : 1);
    }

    private static void retaliate(PlayContext play, Actor defender, Actor attacker) {
        int chance = play.stats(defender).get(Stat.RETALIATION);
        if (chance > 0
                && defender.pos.isAdjacentTo(attacker.pos)
                && !Chances.isHelpless(play, defender)
                && play.rng.percent(chance)) {
            answer(play, defender, attacker, 4 + play.rank(defender), "{subject} <strike> back at {object}");
        }
    }

    private static void prick(PlayContext play, Actor defender, Actor attacker) {
        int spines = play.stats(defender).get(Stat.SPINES);
        if (spines > 0 && defender.isAlive() && defender.pos.isAdjacentTo(attacker.pos)) {
            answer(play, defender, attacker, spines, "{subject's} spines prick {object}");
        }
    }

    private static void answer(PlayContext play, Actor defender, Actor attacker, int maxDamage, String template) {
        int damage = HitPoints.mitigated(play, attacker, Element.PHYSICAL, play.rng.between(1, maxDamage), false);
        if (damage > 0) {
            play.log.tell(Narrator.ill(attacker), template + " (" + damage + ").", defender, attacker);
            HitPoints.hurt(play, attacker, damage, Source.of(play, defender, Source.Means.BLOW));
        }
    }

    private static void practise(PlayContext play, AttackProfile arms, boolean stab) {
        Experience.practise(play, arms.skill());
        Experience.practise(play, stab ? Skill.STEALTH : Skill.FIGHTING);
        play.world.journal.add(Journal.Habit.ATTACKS, 1);
        play.world.journal.addIf(stab, Journal.Habit.STABS);
        play.world.journal.addIf(arms.missile() != null, Journal.Habit.SHOTS);
        if (play.isBelow(HitPoints.WEAK, play.hero.body)) {
            play.world.journal.add(Journal.Habit.ATTACKS_WHILE_WEAK, 1);
        }
    }
}
