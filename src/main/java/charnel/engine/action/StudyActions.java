package charnel.engine.action;

import charnel.content.power.Spell;
import charnel.engine.action.Outcome.Refused;
import charnel.engine.measure.CastingRules;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Encounter;
import charnel.protocol.Command;
import charnel.protocol.Report.Tone;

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
        if (play.hero.spells.remove(id) == null) {
            return new Refused("You do not know that spell.");
        }
        play.log.say(Tone.PLAIN, "You let " + play.catalogue.spells().get(id).name() + " slip from your mind.");
        return Outcome.TURN;
    }

    static Outcome train(PlayContext play, Command.Train train) {
        play.hero.study(train.skill()).training = train.training();
        return Outcome.FREE;
    }

    static Outcome readMorgue(PlayContext play, String bonesId) {
        Encounter encounter = play.world.encounters.get(bonesId);
        if (encounter == null || !encounter.seen) {
            return new Refused("You have met no such ghost.");
        }
        encounter.studied = true;
        return Outcome.FREE;
    }
}
