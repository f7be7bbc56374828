package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static charnel.store.Samples.ID;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Inherited;
import charnel.content.dead.Bequest;
import charnel.content.dead.WishKind.Task;
import charnel.engine.Engine;
import charnel.engine.world.Actor;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.GameStarter;
import charnel.protocol.Prompt;
import charnel.protocol.Prompt.Topic;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.protocol.WishView;
import charnel.store.save.Playback;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game that is closed and resumed all through its dealings with a ghost goes just as one that never was. */
class SavedLivesTest {
    private static final int COMMANDS_BETWEEN_SAVES = 7;

    @TempDir
    Path root;

    private GameStarter starter;
    private Session session;
    private Engine unbroken;
    private Visits visits;
    private int commands;
    /** What the game has been resumed in the middle of. */
    private final Set<Object> resumedAt = new HashSet<>();

    @Test
    void anOfferingAndAShade() {
        meet(Task.OFFERING)
                .give(new Command.Speak(ID), new Command.Choose(Topic.TAKE_UP), new Command.Choose(Topic.BLOOD));
        visits.untilOffered(Command.Wait::new).inherit(Bequest.Kind.SHADE);
        String call = CATALOGUE
                .bequests()
                .get(visits.world().hero.bequests.get(0).bequest())
                .ability();
        visits.type("spawn ogre")
                .give(new Command.Invoke(call, monsters().reduce((a, b) -> b).orElseThrow().pos));
        int turn = visits.world().turn();
        visits.until(() -> visits.world().turn() > turn + 5, visits::standGround);
        assertThat(resumedAt).contains(Topic.WISH, Topic.OFFERING, Topic.BEQUEST, "shade");
        assertReplays();
    }

    @Test
    void aVigil() {
        meet(Task.VIGIL).give(new Command.TakeUpWish(ID)).untilOffered(visits::standGround);
        assertGranted();
    }

    @Test
    void anEscort() {
        meet(Task.COMPANY).give(new Command.TakeUpWish(ID));
        Pos goal = visits.world().encounter(ID).wish.goal;
        visits.until(() -> !visits.world().encounter(ID).wish.isOpen(), () -> visits.towards(goal));
        assertThat(resumedAt).contains("wish taken up");
        assertReplays();
    }

    @Test
    void aKeepsake() {
        meet(Task.FINISH).give(new Command.TakeUpWish(ID)).type("goto D:2", "heal");
        visits.type("goto " + visits.world().encounter(ID).wish.floor).untilOffered(Command.Wait::new);
        assertGranted();
    }

    @Test
    void aVengeance() {
        meet(Task.AVENGE).give(new Command.TakeUpWish(ID));
        visits.untilOffered(visits::hunt);
        assertGranted();
    }

    @Test
    void aFightWithAnAnnouncedMove() {
        meet(Task.REMATCH).give(new Command.CallOut(ID), new Command.Confirm());
        visits.until(() -> resumedAt.contains("move announced"), visits::standGround)
                .until(() -> monsters().allMatch(monster -> monster.windUp == null), visits::standGround);
        assertThat(resumedAt).contains(Topic.CALL_OUT);
        assertReplays();
    }

    @Test
    void aFourthBequest() {
        meet(Task.OFFERING);
        List<Inherited> held = CATALOGUE.bequests().all().stream()
                .filter(bequest -> bequest.kind() == Bequest.Kind.LESSON)
                .limit(Bequest.USUALLY_HELD)
                .map(lesson -> new Inherited(lesson.id(), "forlorn", "elder", List.of("Eld"), null, null, null))
                .toList();
        Stream.of(session, unbroken).map(Games::world).forEach(world -> {
            world.hero.bequests.addAll(held);
            world.hero.changed();
        });
        visits.bleedFor(ID).inherit(Bequest.Kind.SHADE).give(new Command.Choose('b'));
        assertThat(resumedAt).contains(Topic.REPLACE);
        assertThat(visits.world().hero.bequests).extracting(Inherited::from).containsExactly("elder", "elder", ID);
        assertThat(Games.state(session)).isEqualTo(Games.state(unbroken));
        session.close();
    }

    @Test
    void aMournerKeepsAFifthBequestThroughASave() {
        meet(Task.OFFERING);
        List<Inherited> held = CATALOGUE.bequests().all().stream()
                .filter(bequest -> bequest.kind() == Bequest.Kind.LESSON)
                .limit(4)
                .map(lesson -> new Inherited(lesson.id(), "forlorn", "elder", List.of("Eld"), null, null, null))
                .toList();
        visits.type("god nenia 200");
        Stream.of(session, unbroken).map(Games::world).forEach(world -> {
            world.hero.bequests.addAll(held);
            world.hero.changed();
        });
        visits.bleedFor(ID).inherit(Bequest.Kind.SHADE);
        session.close();
        session = starter.resume("Ada");
        assertThat(session.takeNotices()).isEmpty();
        assertThat(resumedAt).doesNotContain(Topic.REPLACE);
        assertThat(visits.world().hero.bequests).hasSize(5);
        visits.type("die");
        assertThat(session.takeNotices()).isEmpty();
        assertThat(session.aftermath()).isPresent();
    }

    private Visits meet(Task task) {
        Store store = Samples.store(root);
        store.bonesWriter().add(Visits.wishing(task, Bequest.Kind.SHADE));
        // It leaves a stain on the same floor.
        store.bonesWriter()
                .add(Samples.bones("Older", "01de4000", "D:5").stamped("01de4000", "2026-01-01T00:00:00Z", null));
        starter = Games.hall(store.home());
        Setup setup = Games.wizard("Ada", 1);
        unbroken = Engine.start(CATALOGUE, setup, store.source());
        session = starter.start(setup);
        visits = new Visits(() -> Games.world(session), this::submit);
        visits.meet(ID, 18);
        assertThat(visits.world().level().stains).containsValue("01de4000");
        return visits;
    }

    private void submit(Command command) {
        assertThat(session.submit(command)).as("%s", command).isEqualTo(unbroken.submit(command));
        if (unbroken.view().ending().isPresent()) {
            return;
        }
        List<Object> states = states();
        if (!resumedAt.containsAll(states) || (!states.isEmpty() && ++commands % COMMANDS_BETWEEN_SAVES == 0)) {
            session.close();
            session = starter.resume("Ada");
            assertThat(session.takeNotices()).isEmpty();
            assertThat(session.view().prompt()).isEqualTo(unbroken.view().prompt());
            resumedAt.addAll(states);
        }
    }

    private List<Object> states() {
        List<Object> states = new ArrayList<>();
        session.view().prompt().map(Prompt::topic).ifPresent(states::add);
        if (monsters().anyMatch(monster -> monster.windUp != null)) {
            states.add("move announced");
        }
        if (monsters().anyMatch(monster -> monster.distinction != null && ID.equals(monster.distinction.likeness()))) {
            states.add("shade");
        }
        if (visits.world().encounters.values().stream()
                .anyMatch(met -> met.wish != null && met.wish.state == WishView.State.TAKEN_UP)) {
            states.add("wish taken up");
        }
        return states;
    }

    private Stream<Actor> monsters() {
        return visits.world().level().monsters().stream();
    }

    private void assertGranted() {
        visits.inherit(Bequest.Kind.SHADE);
        assertThat(resumedAt).contains("wish taken up", Topic.BEQUEST);
        assertThat(visits.world().encounter(ID).wish.state).isEqualTo(WishView.State.GRANTED);
        assertReplays();
    }

    /** In another home, which has no bones. */
    private void assertReplays() {
        assertThat(Games.state(session)).isEqualTo(Games.state(unbroken));
        visits.type("die");
        Playback playback =
                Playback.open(Path.of(session.aftermath().orElseThrow().morguePath()), Games.CATALOGUE);
        playback.verify();
        assertThat(playback.game().view().chronicle().messages())
                .isEqualTo(unbroken.view().chronicle().messages());
    }
}
