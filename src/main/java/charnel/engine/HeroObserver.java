package charnel.engine;

import charnel.bones.Bones;
import charnel.bones.HistoryEntry;
import charnel.bones.Moment;
import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.creature.Deed;
import charnel.content.dead.Voice;
import charnel.content.power.Status;
import charnel.content.power.Trigger;
import charnel.engine.measure.Perception;
import charnel.engine.rules.Burials;
import charnel.engine.rules.Experience;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.Piety;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Speech;
import charnel.engine.rules.Triggers;
import charnel.engine.wish.Wishes;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Journal;
import charnel.engine.world.Journal.Habit;
import charnel.protocol.Chronicle;
import charnel.protocol.MonsterView.Activity;
import charnel.protocol.Report.Tone;
import charnel.sheet.Wording;
import charnel.text.English;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Announces what comes into view, and records how the hero plays, for the traits of their ghost. */
final class HeroObserver {
    private static final int TILES_PER_DEED = 100;
    private static final int NAMED_AT_ONCE = 3;

    private final PlayContext play;

    HeroObserver(PlayContext play) {
        this.play = play;
    }

    void lookAround() {
        play.sight.refresh();
        List<String> newcomers = new ArrayList<>();
        for (Actor monster : play.level().monsters()) {
            if (!monster.noticed && Perception.heroSees(play, monster)) {
                monster.noticed = true;
                play.dead.of(monster).ifPresent(encounter -> meet(encounter, monster));
                if (monster.bonesId == null
                        && !monster.ally
                        && !play.level().separates(play.hero.body.pos, monster.pos)) {
                    newcomers.add(play.kind(monster).name());
                }
                if (monster.bonesId == null && play.kind(monster).unique()) {
                    play.log.note("Saw " + play.kind(monster).name());
                }
            }
        }
        announce(newcomers);
        if (!newcomers.isEmpty()) {
            Triggers.fireAtNearest(play, Trigger.Event.SIGHT, true);
        }
        for (Encounter encounter : play.dead.on(play.world.place)) {
            if (encounter.standing == Chronicle.Standing.WAITING
                    && !encounter.seen
                    && play.level().memory.sees(encounter.remains)) {
                meet(encounter, null);
            }
            if (encounter.standing == Chronicle.Standing.IN_GRAVE
                    && !encounter.seen
                    && play.level().memory.sees(encounter.remains)) {
                encounter.seen = true;
                String words = play.dead
                        .departed(encounter)
                        .epitaph()
                        .map(epitaph -> " The stone reads: \"" + epitaph + "\"")
                        .orElse("");
                play.log.say(
                        Tone.GHOSTLY, "You come upon the resting place of " + play.dead.name(encounter) + "." + words);
            }
        }
    }

    /**
     * Records an action that took time or ended the game: counts it toward the hero's traits, and keeps a picture of
     * the map.
     */
    void remember(boolean last) {
        Journal journal = play.world.journal;
        if (journal.recordedAt == play.world.time && !last) {
            return;
        }
        journal.recordedAt = play.world.time;
        play.level().memory.trodden.merge(play.hero.body.pos, 1, Integer::sum);
        countHabits(journal);
        while (journal.count(Deed.EXPLORE) < journal.count(Habit.TILES_SEEN) / TILES_PER_DEED) {
            Piety.did(play, Deed.EXPLORE);
            HitPoints.heal(
                    play,
                    play.hero.body,
                    play.maxHp(play.hero.body) * play.stats(play.hero.body).get(Stat.HP_ON_EXPLORE) / 100);
        }
        Actor body = play.hero.body;
        journal.log(new Moment(
                play.world.turn(),
                Math.max(0, body.hp),
                play.maxHp(body),
                MomentPicture.rows(play),
                journal.takeFreshMessages()));
    }

    /** {@code ghost} is absent for one that waits at its resting place. */
    private void meet(Encounter encounter, @Nullable Actor ghost) {
        Bones bones = play.dead.departed(encounter).bones();
        String name = bones.hero().name();
        String who = "It is " + play.dead.titledName(encounter) + ", who was killed "
                + Wording.whereDied(play.catalogue, bones) + " by " + bones.killer() + ".";
        encounter.seen = true;
        play.log.note("Met " + English.possessive(name) + " ghost");
        Burials.chronicleDeed(play, encounter, HistoryEntry.Kind.MET, "was met");
        if (play.dead.isKeeper(encounter)) {
            play.log.say(
                    Tone.GHOSTLY,
                    "The Keeper looks up from the ledger. It is " + name + ", who has waited long for you.");
        } else if (ghost == null) {
            play.log.say(Tone.GHOSTLY, "Someone pale sits on the ground, and looks up. " + who);
        } else if (play.level().separates(play.hero.body.pos, ghost.pos)) {
            if (ghost.activity == Activity.ASLEEP) {
                ghost.activity = Activity.WANDERING;
            }
            play.log.say(Tone.GHOSTLY, "Something behind the glass lifts its head. " + who);
        } else {
            play.log.say(
                    Tone.GHOSTLY,
                    (ghost.activity == Activity.ASLEEP
                                    ? "Something pale lies asleep on its belongings. "
                                    : "Something pale is walking here. ")
                            + who);
        }
        Speech.say(play, encounter, Voice.Occasion.SIGHT);
        Wishes.tell(play, encounter);
    }

    private void announce(List<String> names) {
        if (names.isEmpty()) {
            return;
        }
        List<String> groups = names.stream()
                .distinct()
                .map(name -> group(name, Collections.frequency(names, name)))
                .toList();
        String who = groups.size() > NAMED_AT_ONCE ? English.count(names.size(), "monster") : English.list(groups);
        play.log.say(Tone.DANGER, who + (names.size() == 1 ? " comes" : " come") + " into view.");
    }

    private String group(String name, int count) {
        boolean unique = play.level().monsters().stream()
                .map(play::kind)
                .anyMatch(kind -> kind.unique() && kind.name().equals(name));
        return count > 1 ? English.count(count, name) : unique ? name : English.a(name);
    }

    private void countHabits(Journal journal) {
        Actor body = play.hero.body;
        boolean allies = false;
        boolean foes = false;
        boolean noticed = false;
        for (Actor monster : play.level().monsters()) {
            if (play.level().memory.sees(monster.pos) && !play.level().separates(body.pos, monster.pos)) {
                allies |= monster.ally;
                foes |= !monster.ally;
                noticed |= !monster.ally && monster.activity == Activity.HUNTING;
            }
        }
        journal.add(Habit.ACTIONS, 1);
        journal.addIf(play.isBelow(HitPoints.WEAK, body), Habit.ACTIONS_WHILE_WEAK);
        journal.addIf(
                !body.statuses().isEmpty() && play.statuses(body).anyMatch(Status::harmful), Habit.ACTIONS_AFFLICTED);
        journal.addIf(allies, Habit.ACTIONS_WITH_ALLIES);
        journal.addIf(foes, Habit.ACTIONS_IN_VIEW);
        journal.addIf(foes && !noticed, Habit.ACTIONS_UNNOTICED);
        // Stealth is practised near foes that have not noticed the hero, unless the hero is too noisy.
        if (foes && !noticed && play.stats(body).get(Stat.STEALTH) > 0 && play.rng.oneIn(3)) {
            Experience.practise(play, Skill.STEALTH);
        }
    }
}
