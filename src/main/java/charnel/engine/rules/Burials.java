package charnel.engine.rules;

import charnel.bones.HistoryEntry;
import charnel.bones.HistoryEntry.Kind;
import charnel.content.basic.Terrain;
import charnel.content.creature.Deed;
import charnel.engine.measure.ActorNames;
import charnel.engine.measure.GameState;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.Piles;
import charnel.grid.Pos;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Report.Tone;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The two ways to lay the dead to rest. */
public final class Burials {
    private Burials() {}

    /** The dead on this floor whose name a slab could bear. */
    public static List<Encounter> engravable(GameState now) {
        return now.dead.on(now.world.place).stream()
                .filter(encounter -> now.ruleSet().haunts()
                        && encounter.seen
                        && !now.dead.isKeeper(encounter)
                        && (encounter.standing == Standing.WALKING || encounter.awaitsBurial()))
                .toList();
    }

    public static void bury(PlayContext play, Encounter encounter) {
        play.log.say(Tone.GHOSTLY, "You fill in the grave. " + play.dead.name(encounter) + " is at rest.");
        if (belongings(play, encounter, item -> Stream.of(item.withCurse(false)))) {
            play.log.say(Tone.GOOD, "The curse lifts from what was left behind.");
        }
        rest(play, encounter, Kind.BURIED, "buried");
    }

    public static void engrave(PlayContext play, Encounter encounter) {
        play.log.say(Tone.GHOSTLY, "You cut the name deep. " + play.dead.name(encounter) + " sighs, and is at rest.");
        play.dead.walking(encounter).ifPresent(ghost -> Deaths.remove(play, ghost));
        belongings(play, encounter, item -> Stream.empty());
        rest(play, encounter, Kind.SLABBED, "laid under a slab");
    }

    /** Adds to the history of one of the dead. The {@link Sentence} has the ghost as subject, and the hero as object. */
    public static void chronicle(GameState now, Encounter encounter, Kind kind, String template) {
        encounter.history.add(
                HistoryEntry.of(kind, Sentence.of(template, Noun.of(ghostly(now, encounter)), Noun.of(hero(now)))));
    }

    public static void noteTaken(GameState now, Encounter encounter, int belonging) {
        String item =
                now.dead.departed(encounter).bones().belongings().get(belonging).name();
        encounter.history.add(new HistoryEntry(
                Kind.TAKEN, "", "", hero(now) + " took " + item + " from " + ghostly(now, encounter) + ".", belonging));
    }

    private static String ghostly(GameState now, Encounter encounter) {
        return "the ghostly " + now.dead.name(encounter);
    }

    private static String hero(GameState now) {
        return now.world.setup.name() + " the " + ActorNames.title(now);
    }

    private static void rest(PlayContext play, Encounter encounter, Kind kind, String how) {
        encounter.standing = Standing.AT_REST;
        encounter.haunt = null;
        if (play.terrain(encounter.remains) == Terrain.FLOOR || play.terrain(encounter.remains) == Terrain.RUBBLE) {
            play.level().ground.set(encounter.remains, Terrain.GRAVE);
        }
        chronicle(
                play,
                encounter,
                kind,
                "{subject} was " + how + " " + ActorNames.where(play, encounter.place) + " by {object}.");
        play.log.note("Laid " + play.dead.name(encounter) + " to rest");
        Piety.did(play, Deed.BURY);
    }

    /** Changes or removes the untaken belongings on the floor, and gives whether there were any. */
    private static boolean belongings(PlayContext play, Encounter encounter, Function<Item, Stream<Item>> change) {
        Piles piles = play.level().items;
        boolean any = false;
        for (Pos pos : piles.positions()) {
            any |= piles.at(pos).stream().anyMatch(item -> item.belongsTo(encounter.bonesId));
            piles.set(
                    pos,
                    piles.at(pos).stream()
                            .flatMap(item -> item.belongsTo(encounter.bonesId) ? change.apply(item) : Stream.of(item))
                            .toList());
        }
        return any;
    }
}
