package charnel.engine;

import charnel.bones.Awaited;
import charnel.bones.Departed;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Encounter;
import charnel.ghost.Renown;
import charnel.protocol.Report.Tone;
import charnel.sheet.Wording;
import charnel.text.English;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Tells the hero who is waiting, dead or alive: at the opening of a game, and on coming to the floor. */
final class Heralds {
    private Heralds() {}

    /** Names the player's latest death, or failing that whoever waits nearest. */
    static void opening(PlayContext play) {
        List<Awaited> awaited = play.world.awaited();
        String player = play.world.setup.player();
        awaited.stream()
                .filter(one -> one.departed().belongsTo(player))
                .max(Comparator.comparing((Awaited one) -> one.departed().id().equals(play.world.setup.awaits()))
                        .thenComparing(one -> one.departed().bones().diedAt()))
                .or(() -> awaited.stream().findFirst())
                .ifPresent(one -> play.log.say(
                        Tone.GHOSTLY,
                        introduce(play, one.departed()) + " is waiting for you "
                                + Wording.where(play.catalogue, one.place()) + "."));
    }

    /** It is news only the first time, so that it does not stop every journey through the floor. */
    static void arrival(PlayContext play, boolean firstVisit) {
        String chill = "The air is cold here. ";
        for (Awaited awaited : play.world.awaited()) {
            Encounter encounter = play.world.encounters.get(awaited.departed().id());
            if (encounter != null && encounter.place.equals(play.world.place) && encounter.isUnbeaten()) {
                play.log.say(
                        firstVisit ? Tone.GHOSTLY : Tone.PLAIN,
                        chill
                                + play.dead.titledName(encounter)
                                + (play.dead.cameUpFrom(encounter).isPresent()
                                        ? " tired of waiting below, and has come up to meet you."
                                        : " is waiting on this floor."));
                chill = "";
            }
        }
    }

    static void omens(PlayContext play) {
        play.level().monsters().stream()
                .flatMap(monster -> Stream.ofNullable(play.kind(monster).omen()))
                .distinct()
                .forEach(omen -> play.log.say(Tone.NEWS, omen));
    }

    private static String introduce(PlayContext play, Departed dead) {
        String name = Renown.of(dead, play.catalogue).titled(dead.name());
        if (dead.belongsTo(play.world.setup.player())) {
            return name + ", whom you lost to " + dead.bones().killer() + ",";
        }
        return dead.stranger()
                ? "The ghost of a stranger, " + name + ","
                : name + ", who was " + English.possessive(dead.bones().player()) + " hero,";
    }
}
