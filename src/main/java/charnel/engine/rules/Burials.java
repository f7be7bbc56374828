package charnel.engine.rules;

import charnel.bones.HistoryEntry;
import charnel.bones.HistoryEntry.Kind;
import charnel.content.basic.Terrain;
import charnel.content.creature.Deed;
import charnel.content.dead.Bequest;
import charnel.content.dead.Voice;
import charnel.engine.measure.ActorNames;
import charnel.engine.measure.GameState;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Piles;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** The three ways to lay the dead to rest: a grave, a slab, and a wish granted. */
public final class Burials {
    private static final int OFFERS_FOR_A_WISH = 3;

    private Burials() {}

    /** The ghosts on this floor that a slab could lay to rest. */
    public static List<Encounter> engravable(GameState now) {
        return now.dead.on(now.world.place).stream()
                .filter(encounter -> now.ruleSet().haunts()
                        && encounter.seen
                        && !now.dead.isKeeper(encounter)
                        && encounter.isUnrested())
                .toList();
    }

    public static void bury(PlayContext play, Encounter encounter) {
        play.log.say(Tone.GHOSTLY, "You fill in the grave. " + play.dead.name(encounter) + " is at rest.");
        Speech.say(play, encounter, Voice.Occasion.THANKS);
        liftCurses(play, encounter);
        rest(play, encounter, Kind.BURIED, "was buried");
        offer(play, encounter, Bequest.FOR_BURIAL);
    }

    public static void engrave(PlayContext play, Encounter encounter) {
        play.log.say(Tone.GHOSTLY, "You cut the name deep. " + play.dead.name(encounter) + " sighs, and is at rest.");
        belongings(play, encounter, item -> Stream.empty());
        rest(play, encounter, Kind.SLABBED, "was laid under a slab");
    }

    /** For a wish granted, which can happen on another floor. */
    static void release(PlayContext play, Encounter encounter) {
        play.log.say(
                Tone.GHOSTLY,
                English.possessive(play.dead.name(encounter)) + " wish is granted. " + play.dead.name(encounter)
                        + " is at rest.");
        liftCurses(play, encounter);
        rest(play, encounter, Kind.GRANTED, "was granted a wish");
        offer(play, encounter, OFFERS_FOR_A_WISH);
    }

    /** Adds to the history of one of the dead. The {@link Sentence} has the ghost as subject, and the hero as object. */
    public static void chronicle(GameState now, Encounter encounter, Kind kind, String template) {
        encounter.history.add(entry(now, encounter, kind, template));
    }

    /** The same for what the hero did to it on its floor: "was buried". */
    public static void chronicleDeed(GameState now, Encounter encounter, Kind kind, String how) {
        chronicle(
                now,
                encounter,
                kind,
                "{subject} " + how + " " + ActorNames.where(now, encounter.place) + " by {object}.");
    }

    public static HistoryEntry entry(GameState now, Encounter encounter, Kind kind, String template) {
        return HistoryEntry.of(kind, Sentence.of(template, Noun.of(ghostly(now, encounter)), Noun.of(hero(now))));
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
        Level level = levelOf(play, encounter);
        play.dead.walking(encounter).ifPresent(ghost -> Deaths.remove(play, ghost));
        List.copyOf(level.monsters()).stream()
                .filter(monster -> encounter.bonesId.equals(monster.bonesId))
                .forEach(level::remove);
        encounter.standing = Standing.AT_REST;
        encounter.haunt = null;
        Terrain ground = level.ground.at(encounter.remains);
        if (ground == Terrain.FLOOR || ground == Terrain.RUBBLE) {
            level.ground.set(encounter.remains, Terrain.GRAVE);
        }
        chronicleDeed(play, encounter, kind, how);
        play.log.note("Laid " + play.dead.name(encounter) + " to rest");
        Piety.did(play, Deed.BURY);
    }

    private static void offer(PlayContext play, Encounter encounter, int count) {
        if (!play.dead.haveLives() || play.duel) {
            return;
        }
        if (encounter.wish != null && encounter.wish.letFall) {
            play.log.say(Tone.GHOSTLY, play.dead.name(encounter) + " trusted you once, and leaves you nothing.");
            return;
        }
        if (play.dead.levelsLeft(encounter) < 0) {
            play.log.say(Tone.GHOSTLY, "You have outgrown all that " + play.dead.name(encounter) + " had to leave.");
            return;
        }
        encounter.offers = count;
        encounter.offers = play.dead.offers(encounter).size();
    }

    private static void liftCurses(PlayContext play, Encounter encounter) {
        if (belongings(play, encounter, item -> Stream.of(item.withCurse(false)))) {
            play.log.say(Tone.GOOD, "The curse lifts from what was left behind.");
        }
    }

    /** Changes or removes the untaken belongings on its floor, and gives whether there were any. */
    private static boolean belongings(PlayContext play, Encounter encounter, Function<Item, Stream<Item>> change) {
        Piles piles = levelOf(play, encounter).items;
        boolean any = piles.all().anyMatch(item -> item.belongsTo(encounter.bonesId));
        piles.replaceEach(item -> item.belongsTo(encounter.bonesId) ? change.apply(item) : Stream.of(item));
        return any;
    }

    private static Level levelOf(GameState now, Encounter encounter) {
        return Objects.requireNonNull(now.world.levels.get(encounter.place));
    }
}
