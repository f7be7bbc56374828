package charnel.engine.action;

import charnel.content.basic.Skill;
import charnel.content.power.Spell;
import charnel.engine.action.Outcome.Refused;
import charnel.engine.measure.CastingRules;
import charnel.engine.measure.SkillTargets;
import charnel.engine.measure.TalentLetters;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Encounter;
import charnel.engine.world.Hero;
import charnel.protocol.Command;
import charnel.protocol.Report.Tone;
import charnel.protocol.Training;
import charnel.text.English;
import java.util.Map;

/** Spells, skills and the reading of morgues. */
final class StudyActions {
    private static final int MEMORISING = 30;

    private StudyActions() {}

    static Outcome memorise(PlayContext play, String id) {
        if (!play.hero.library.contains(id)) {
            return new Refused("That spell is not in your library.");
        }
        if (play.hero.spells.containsKey(id)) {
            return new Refused("You know that spell already.");
        }
        Spell spell = play.catalogue.spells().get(id);
        return CastingRules.obstacleToLearning(play, spell)
                .<Outcome>map(Refused::new)
                .orElseGet(() -> {
                    play.hero.spells.put(id, 0);
                    play.log.say(Tone.PLAIN, "You memorise " + spell.name() + ".");
                    play.log.note("Memorised " + spell.name());
                    return new Outcome.Took(MEMORISING);
                });
    }

    static Outcome forget(PlayContext play, String id) {
        Map<String, Character> letters = TalentLetters.ofSpells(play);
        if (play.hero.spells.remove(id) == null) {
            return new Refused("You do not know that spell.");
        }
        // The other spells keep their letters.
        play.hero.spellLetters.putAll(letters);
        play.hero.spellLetters.remove(id);
        play.log.say(Tone.PLAIN, "You let " + play.catalogue.spells().get(id).name() + " slip from your mind.");
        return Outcome.TURN;
    }

    static Outcome train(PlayContext play, Command.Train train) {
        Hero.Study study = play.hero.study(train.skill());
        study.training = train.training();
        if (study.training != Training.OFF && SkillTargets.isMet(play, train.skill(), study)) {
            study.target = 0;
        }
        return Outcome.FREE;
    }

    static Outcome trainTo(PlayContext play, Command.TrainTo command) {
        Hero.Study study = play.hero.study(command.skill());
        int target = command.tenths();
        int reached = SkillTargets.tenths(play, command.skill(), study);
        if (target > 10 * Skill.MAX_LEVEL) {
            return new Refused("No skill goes beyond " + Skill.MAX_LEVEL + ".");
        }
        if (target != 0 && target <= reached) {
            return new Refused(
                    "Your " + command.skill().title() + " skill is " + English.tenths(reached) + " already.");
        }
        study.target = target;
        if (target != 0 && study.training == Training.OFF) {
            study.training = Training.BY_USE;
        }
        return Outcome.FREE;
    }

    static Outcome readMorgue(PlayContext play, String bonesId) {
        Encounter encounter = play.world.encounters.get(bonesId);
        if (encounter == null || !encounter.seen) {
            return SpeakActions.UNMET;
        }
        encounter.studied = true;
        return Outcome.FREE;
    }
}
