package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static charnel.store.Games.type;
import static charnel.store.Games.wizard;
import static charnel.store.Games.world;
import static charnel.store.Samples.files;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.HistoryEntry.Kind;
import charnel.bones.Visitation;
import charnel.content.basic.Place;
import charnel.content.creature.Progression;
import charnel.content.dead.RuleSet;
import charnel.engine.Engine;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.engine.world.World;
import charnel.ghost.GhostFactory;
import charnel.ghost.Temperament;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.store.bones.BonesFile;
import charnel.store.bones.StoreArea;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One store, carried through the whole life of two ghosts. */
class FiveGamesTest {
    private static final Place FLOOR = Place.parse("D:5");
    private static final int PATIENCE = 300;

    @TempDir
    Path root;

    private Store store;

    @Test
    void theDeadComeBackPileUpRestAndAreRaised() {
        store = Samples.store(root);

        Departed ada = die(arrive("Ada", 0, game -> true));
        assertFolders(1, List.of(ada), List.of());

        Session second = arrive("Bram", 100, game -> visitation(game).vault().size() == 1 && wouldReturn(game));
        standBy(second, ada);
        Departed bram = die(second);
        assertFolders(2, List.of(ada, bram), List.of());
        assertThat(bram.bones().companions()).containsExactly(ada.id());
        assertThat(history(ada)).contains(Kind.MET);

        Session third = arrive("Cy", 0, game -> visitation(game).returned().size() == 2);
        assertThat(world(third).level().returned).isEqualTo(bram.id());
        assertThat(world(third).level().monsters())
                .extracting(monster -> monster.bonesId)
                .containsOnlyOnce(ada.id(), bram.id());
        giveUp(third);
        assertFolders(3, List.of(ada, bram), List.of());
        assertThat(history(bram)).contains(Kind.FLOOR_RETURNED);

        Session fourth = arrive("Di", 100, game -> visitation(game).vault().size() == 2);
        beat(fourth, ada);
        digUntil(fourth, ada, Chronicle.Standing.AT_REST);
        giveUp(fourth);
        assertFolders(4, List.of(bram), List.of(ada));
        assertThat(history(ada)).containsSubsequence(Kind.BEATEN, Kind.BURIED);

        Session fifth = arrive("Ed", 0, game -> visitation(game).grave() != null);
        digUntil(fifth, ada, Chronicle.Standing.WALKING);
        giveUp(fifth);
        assertFolders(5, List.of(ada, bram), List.of());
        assertThat(new GhostFactory(CATALOGUE)
                        .build(store.bones().find("Ada", StoreArea.HAUNTING).departed())
                        .temperament())
                .isEqualTo(Temperament.MURDEROUS);
    }

    /** Starts a game on the first seed that brings what is wanted. All but the first two heroes are too strong to lose. */
    private Session arrive(String name, int vaultChance, Predicate<Game> wanted) {
        Setup setup = LongStream.range(0, PATIENCE)
                .mapToObj(seed -> wizard(name, seed, RuleSet.DEFAULT, vaultChance))
                .filter(tried -> wanted.test(type(Engine.start(CATALOGUE, tried, store.source()), "goto " + FLOOR)))
                .findFirst()
                .orElseThrow();
        Session session = type(store.starter().start(setup), "goto " + FLOOR);
        Level level = world(session).level();
        level.monsters().stream()
                .filter(monster -> monster.bonesId == null)
                .toList()
                .forEach(level::remove);
        return type(session, "xl " + (name.compareTo("C") < 0 ? 6 : Progression.MAX_XL));
    }

    private static boolean wouldReturn(Game game) {
        return type(game, "die").view().ending().orElseThrow().bones().mayReturn();
    }

    private static Visitation visitation(Game game) {
        return world(game).visitations.get(FLOOR);
    }

    private static Actor standBy(Session session, Departed dead) {
        Level level = world(session).level();
        Actor ghost = level.monsters().stream()
                .filter(monster -> dead.id().equals(monster.bonesId))
                .findFirst()
                .orElseThrow();
        level.vault.opened = true;
        world(session).hero.body.pos = ghost.pos.neighbours().stream()
                .filter(pos -> level.ground.at(pos).isGround() && level.monsterAt(pos) == null)
                .findFirst()
                .orElseThrow();
        type(session, "heal");
        return ghost;
    }

    private static void beat(Session session, Departed dead) {
        for (int blow = 0; blow < PATIENCE && standing(session, dead) == Chronicle.Standing.WALKING; blow++) {
            Actor ghost = standBy(session, dead);
            session.submit(
                    new Command.Move(Direction.toward(session.view().hero().pos(), ghost.pos)));
        }
    }

    private static void digUntil(Session session, Departed dead, Chronicle.Standing wanted) {
        World world = world(session);
        Pos remains = world.encounter(dead.id()).remains;
        for (int turn = 0; turn < PATIENCE && standing(session, dead) != wanted; turn++) {
            Actor inTheWay = world.level().monsterAt(remains);
            if (inTheWay != null) {
                inTheWay.pos = world.hero.body.pos;
            }
            world.hero.body.pos = remains;
            type(session, "heal").submit(new Command.Dig());
            confirm(session);
        }
    }

    private static Chronicle.Standing standing(Session session, Departed dead) {
        return world(session).encounter(dead.id()).standing;
    }

    private static Departed die(Session session) {
        return type(session, "die").aftermath().orElseThrow().departed();
    }

    private static void giveUp(Session session) {
        session.submit(new Command.Abandon());
        confirm(session);
    }

    private static void confirm(Session session) {
        if (session.view().prompt().isPresent()) {
            session.submit(new Command.Confirm());
        }
    }

    private List<Kind> history(Departed dead) {
        return store.bones().history(dead.id()).stream().map(HistoryEntry::kind).toList();
    }

    private void assertFolders(int games, List<Departed> haunting, List<Departed> resting) {
        Map.of(store.home().bones(), haunting, store.home().graveyard(), resting)
                .forEach((folder, dead) -> {
                    assertThat(files(folder))
                            .isEqualTo(dead.stream()
                                    .map(one -> Samples.FORMAT.path(one.bones()))
                                    .toList());
                    dead.forEach(one -> assertThat(folder.resolve(Samples.FORMAT.path(one.bones())))
                            .hasBinaryContent(BonesFile.bytes(one.bones())));
                });
        assertThat(files(store.home().morgue())).hasSize(2 * games);
        assertThat(store.log().all()).hasSize(games);
        assertThat(store.starter().saves()).isEmpty();
        assertThat(store.notices().take()).isEmpty();
    }
}
