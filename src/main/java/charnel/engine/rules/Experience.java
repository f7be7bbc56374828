package charnel.engine.rules;

import charnel.content.basic.Skill;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.creature.Progression;
import charnel.content.dead.WishKind;
import charnel.engine.measure.PricesAndPoints;
import charnel.engine.measure.SkillShares;
import charnel.engine.measure.SkillTargets;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Hero;
import charnel.engine.world.Pack;
import charnel.protocol.Report.Tone;
import charnel.protocol.Training;
import charnel.text.English;
import java.util.Map;

/** Experience, levels and skills. */
public final class Experience {
    /**
     * Using a skill closes 1/PRACTICE_GAIN of the gap to full practice. Gaining experience takes off 1/PRACTICE_LOSS.
     */
    private static final int PRACTICE_GAIN = 8;

    private static final int PRACTICE_LOSS = 10;

    private Experience() {}

    public static void practise(PlayContext play, Skill skill) {
        Hero.Study study = play.hero.study(skill);
        study.practice += (SkillShares.FULL_PRACTICE - study.practice) / PRACTICE_GAIN;
    }

    /** Being attacked teaches armour to the heavily clad, and dodging to the rest. */
    static void practiseDefence(PlayContext play) {
        Pack pack = play.hero.pack;
        int encumbrance = pack.in(Slot.BODY)
                .map(armour -> play.kind(armour).encumbrance())
                .orElse(0);
        boolean shielded = pack.in(Slot.SHIELD).isPresent() && play.rng.oneIn(3);
        practise(play, shielded ? Skill.SHIELDS : play.rng.below(20) < encumbrance ? Skill.ARMOUR : Skill.DODGING);
    }

    public static void gainExperience(PlayContext play, int amount) {
        Hero hero = play.hero;
        Progression progression = play.catalogue.progression();
        play.world.journal.experience += amount;
        int left = hero.body.isAlive() ? amount : 0;
        while (left > 0) {
            int needed = progression.toLeave(hero.xl);
            int step = Math.max(1, Math.min(left, needed - hero.experience));
            train(play, play.rng.divide(step * progression.skillPoints() * hero.xl, needed));
            left -= step;
            hero.experience += step;
            if (hero.experience >= needed) {
                hero.experience = 0;
                advance(play);
            }
        }
    }

    /** Gives all that a whole level is worth. */
    public static void gainLevel(PlayContext play) {
        gainExperience(play, play.catalogue.progression().toLeave(play.hero.xl));
    }

    private static void advance(PlayContext play) {
        Hero hero = play.hero;
        if (hero.xl < Progression.MAX_XL) {
            grow(play, () -> hero.xl++);
            play.log.say(Tone.GOOD, "You have reached level " + hero.xl + "!");
            play.log.note("Reached XL " + hero.xl + ", with " + play.maxHp(hero.body) + " HP");
            warnOfOutgrowing(play);
            Boons.grant(play, play.species().id(), play.species().boons(), hero.xl - 1, hero.xl);
        }
    }

    private static void warnOfOutgrowing(PlayContext play) {
        for (Encounter encounter : play.world.encounters.values()) {
            if (encounter.wish != null
                    && encounter.isUnbeaten()
                    && play.dead.levelsLeft(encounter) == 0
                    && !play.dead.isUnderWay(encounter, WishKind.Task.FINISH)) {
                play.log.say(
                        Tone.GHOSTLY,
                        "One more level, and " + play.dead.name(encounter) + " will have nothing to leave you.");
            }
        }
    }

    /** What a skill cannot take, for having met its target, is shared out again. */
    private static void train(PlayContext play, int points) {
        Hero hero = play.hero;
        int left = points + hero.unspentPoints;
        boolean trained = false;
        Map<Skill, Integer> weights = SkillShares.weights(play);
        while (!weights.isEmpty() && (left > 0 || !trained)) {
            int total = weights.values().stream().mapToInt(Integer::intValue).sum();
            int shared = left;
            left = 0;
            for (Map.Entry<Skill, Integer> share : weights.entrySet()) {
                left += study(play, share.getKey(), play.rng.divide(shared * share.getValue(), total));
            }
            trained = true;
            weights = SkillShares.weights(play);
        }
        if (left > 0 && (trained || hero.unspentPoints == 0)) {
            play.log.say(Tone.NEWS, "No skill is being trained. Your experience is kept until one is.");
        }
        hero.unspentPoints = left;
    }

    /** Gives back the points that would take a skill past its target. */
    private static int study(PlayContext play, Skill skill, int points) {
        Hero.Study study = play.hero.study(skill);
        study.points += points;
        study.practice -= (study.practice + PRACTICE_LOSS - 1) / PRACTICE_LOSS;
        int most = study.target == 0 ? Skill.MAX_LEVEL : study.target / 10;
        int before = study.level;
        while (study.level < most && study.points >= PricesAndPoints.nextSkillLevel(play, skill)) {
            study.points -= PricesAndPoints.nextSkillLevel(play, skill);
            grow(play, () -> study.level++);
        }
        if (study.level > before) {
            play.log.say(Tone.PLAIN, "Your " + skill.title() + " skill rises to " + study.level + ".");
        }
        if (!SkillTargets.isMet(play, skill, study)) {
            return 0;
        }
        int excess = SkillTargets.excess(play, skill, study);
        study.points -= excess;
        study.training = Training.OFF;
        play.log.say(
                Tone.NEWS,
                "Your " + skill.title() + " skill has met its target of " + English.tenths(study.target)
                        + ", and its training stops.");
        return excess;
    }

    /** Makes a change to the hero, who gains at once whatever hit and magic points it adds. */
    private static void grow(PlayContext play, Runnable change) {
        Actor body = play.hero.body;
        int hpBefore = play.maxHp(body);
        int mpBefore = play.stats(body).get(Stat.MAX_MP);
        change.run();
        play.hero.changed();
        HitPoints.heal(play, body, play.maxHp(body) - hpBefore);
        HitPoints.restoreMagic(play, play.stats(body).get(Stat.MAX_MP) - mpBefore);
    }
}
