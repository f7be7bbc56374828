package charnel.engine.rules;

import charnel.bones.Awaited;
import charnel.bones.Bones;
import charnel.bones.Life;
import charnel.content.creature.MonsterKind;
import charnel.content.dead.Voice;
import charnel.content.dead.WishKind;
import charnel.engine.measure.GameState;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.WishProgress;
import charnel.ghost.Killer;
import charnel.protocol.Report.Tone;
import charnel.protocol.WishView;
import charnel.text.English;
import java.util.Objects;
import java.util.stream.Stream;

/** How a wish ends, and the deeds that end one wherever they are done. */
public final class WishOutcomes {
    private WishOutcomes() {}

    public static void grant(PlayContext play, Encounter encounter) {
        Objects.requireNonNull(encounter.wish).state = WishView.State.GRANTED;
        Speech.say(play, encounter, Voice.Occasion.THANKS);
        Burials.release(play, encounter);
    }

    /** {@code how} is a sentence. A ghost that was promised something has a word to say about it. */
    public static void fail(PlayContext play, Encounter encounter, String how) {
        WishProgress wish = Objects.requireNonNull(encounter.wish);
        if (wish.state == WishView.State.TAKEN_UP) {
            play.log.say(
                    Tone.DANGER,
                    how + " " + English.possessive(play.dead.name(encounter)) + " wish will not be granted.");
            play.log.note("Broke faith with " + play.dead.name(encounter));
            Speech.say(play, encounter, Voice.Occasion.BETRAYED);
        }
        wish.state = WishView.State.FAILED;
    }

    /** Ends any rematch on this floor, which had to be fought unaided. */
    public static void aided(PlayContext play, String how) {
        for (Encounter encounter : play.dead.on(play.world.place)) {
            if (play.dead.isUnderWay(encounter, WishKind.Task.REMATCH)) {
                fail(play, encounter, how);
            }
        }
    }

    /** Notices the death of a monster or a ghost that killed any of the dead whom this game knows of. */
    static void noticeKill(PlayContext play, Actor victim) {
        boolean notable =
                victim.killer || victim.bonesId != null || play.kind(victim).unique();
        if (!notable || !play.dead.haveLives() || play.duel) {
            return;
        }
        Stream.concat(
                        play.world.encounters.values().stream().map(play.dead::departed),
                        play.world.awaited().stream().map(Awaited::departed))
                .filter(departed -> isKillerOf(play, victim, departed.bones()))
                .forEach(departed -> {
                    if (!play.world.journal.avenged.contains(departed.id())) {
                        play.world.journal.avenged.add(departed.id());
                        play.log.say(
                                Tone.GHOSTLY, "That was for " + departed.name() + ", who feels it, wherever they lie.");
                        play.log.note("Avenged " + departed.name());
                    }
                });
    }

    public static boolean isKillerOf(GameState now, Actor monster, Bones bones) {
        Life.Slayer slayer = bones.lived().slayer();
        if (monster.bonesId != null) {
            return slayer != null && monster.bonesId.equals(slayer.bones());
        }
        MonsterKind killer = Killer.of(bones, now.catalogue).kind();
        return (monster.distinction != null && bones.id().equals(monster.distinction.avenges()))
                || (monster.killer
                        && now.world.levels.values().stream()
                                .anyMatch(level -> bones.id().equals(level.returned)))
                || (killer != null && killer.unique() && killer.id().equals(monster.kind));
    }
}
