package charnel.store;

import static charnel.store.Games.CATALOGUE;

import charnel.bones.Bones;
import charnel.bones.Inherited;
import charnel.content.dead.Bequest;
import charnel.content.dead.WishKind;
import charnel.engine.dungeon.TerrainQueries;
import charnel.engine.world.Encounter;
import charnel.engine.world.PendingCommand;
import charnel.engine.world.World;
import charnel.ghost.GhostFactory;
import charnel.grid.Direction;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.Prompt;
import charnel.store.json.Json;
import charnel.store.upgrade.RecordCopy;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Plays a wizard game's dealings with the dead, by commands alone, so that they can be replayed. */
final class Visits {
    private static final int PATIENCE = 600;
    private static final GhostFactory FACTORY = new GhostFactory(CATALOGUE);

    private final Supplier<World> world;
    private final Consumer<Command> player;

    Visits(Supplier<World> world, Consumer<Command> player) {
        this.world = world;
        this.player = player;
    }

    static Visits in(Game game) {
        return new Visits(() -> Games.world(game), game::submit);
    }

    /** A wizard game's bones on D:5, with such a wish and such a bequest among their offers. */
    static Bones wishing(WishKind.Task task, Bequest.Kind offer) {
        Bones model = Samples.read(Samples.BY_A_WIZARD
                .replace("\"xl\": 9", "\"xl\": 16")
                .replace("\"hp\": 7,", "\"hp\": 1,")
                .replace("\"seesInvisible\"", "\"god\": \"gorm\", \"seesInvisible\"")
                .replace("\"selfConsciousness\"", "\"gregariousness\""));
        return LongStream.range(0, 5000)
                .mapToObj(seed -> new RecordCopy<>(model).with("seed", seed).make())
                .filter(bones -> asks(bones, task, offer))
                .findFirst()
                .orElseThrow();
    }

    static boolean asks(Bones bones, WishKind.Task task, Bequest.Kind offer) {
        return FACTORY.wishes(bones).get(0).kind().task() == task
                && FACTORY.bequests(bones, FACTORY.build(bones, false)).stream().anyMatch(held -> kind(held) == offer);
    }

    static Bequest.Kind kind(Inherited held) {
        return CATALOGUE.bequests().get(held.bequest()).kind();
    }

    World world() {
        return world.get();
    }

    Visits give(Command... commands) {
        Stream.of(commands).forEach(player);
        return this;
    }

    Visits type(String... lines) {
        return give(Stream.of(lines).map(Command.Wizard::new).toArray(Command[]::new));
    }

    /** Makes a hero who wins any fight on the first floors, and walks them to the resting place of one who is awaited. */
    Visits meet(String id, int xl) {
        String place = world().awaited().stream()
                .filter(awaited -> awaited.departed().id().equals(id))
                .findFirst()
                .orElseThrow()
                .place();
        type("xl " + xl, "skill fighting 27", "skill dodging 27", "skill armour 27", "goto " + place);
        Encounter first = world().encounter(id);
        return until(
                () -> world().encounter(id).wish != null && hero().distanceTo(first.remains) <= 1,
                () -> towards(first.remains));
    }

    /** Heals before each command, and says yes to any warning. */
    Visits until(BooleanSupplier done, Supplier<Command> next) {
        for (int step = 0; !done.getAsBoolean(); step++) {
            if (step == PATIENCE || world().ending != null) {
                throw new AssertionError(
                        "got nowhere: " + Json.line(world().encounters.values()) + ", asked " + prompt());
            }
            if (prompt().filter(asked -> asked.kind() == Prompt.Kind.CONFIRM).isPresent()) {
                give(new Command.Confirm());
            } else {
                type("heal").give(next.get());
            }
        }
        return this;
    }

    /** With a foe in view, a ghost makes its offer only if it is spoken to. */
    Visits untilOffered(Supplier<Command> next) {
        return until(
                () -> isAsked(Prompt.Topic.BEQUEST),
                () -> world().encounters.values().stream()
                        .filter(met -> met.offers > 0)
                        .findFirst()
                        .<Command>map(met -> new Command.Speak(met.bonesId))
                        .orElseGet(next));
    }

    Visits inherit(Bequest.Kind kind) {
        return give(new Command.Choose(prompt().orElseThrow().choices().stream()
                .filter(choice -> choice.bequest() != null && kind(choice.bequest()) == kind)
                .findFirst()
                .orElseThrow()
                .key()));
    }

    void dieTo(String monster) {
        type("spawn " + monster).standUntilDead();
    }

    void standUntilDead() {
        for (int turn = 0; turn < PATIENCE && world().ending == null; turn++) {
            give(new Command.Wait());
        }
    }

    /** Grants a wish for an offering, and stops at the choice of bequests. */
    Visits bleedFor(String id) {
        return give(new Command.TakeUpWish(id), new Command.Choose(Prompt.Topic.BLOOD))
                .untilOffered(Command.Wait::new);
    }

    private boolean isAsked(Prompt.Topic topic) {
        return prompt().filter(asked -> asked.topic() == topic).isPresent();
    }

    /** A blow at a monster beside the hero, unless that is a ghost or a friend. */
    Optional<Command> blow() {
        return world().level().monsters().stream()
                .filter(monster -> !monster.ally && monster.bonesId == null && monster.pos.distanceTo(hero()) == 1)
                .findFirst()
                .map(monster -> new Command.Move(Direction.toward(hero(), monster.pos)));
    }

    /** Goes for the killer that a wish has called up. */
    Command hunt() {
        return world().level().monsters().stream()
                .filter(monster -> monster.distinction != null && monster.distinction.avenges() != null)
                .findFirst()
                .map(killer -> towards(killer.pos))
                .orElseGet(Command.Wait::new);
    }

    Command standGround() {
        return blow().orElseGet(Command.Wait::new);
    }

    Command towards(Pos goal) {
        DistanceMap walk = TerrainQueries.walk(world().level().ground, goal);
        Pos next = Collections.min(hero().neighbours(), Comparator.comparingInt(walk::at));
        return blow().orElse(
                        hero().equals(goal) ? new Command.Wait() : new Command.Move(Direction.toward(hero(), next)));
    }

    private Optional<Prompt> prompt() {
        return Optional.ofNullable(world().pending).map(PendingCommand::prompt);
    }

    private Pos hero() {
        return world().hero.body.pos;
    }
}
