package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry.Kind;
import charnel.cli.Desk;
import charnel.content.dead.Bequest;
import charnel.content.dead.WishKind.Task;
import charnel.engine.Engine;
import charnel.ghost.GhostFactory;
import charnel.ghost.Renown;
import charnel.protocol.Command;
import charnel.protocol.Ending;
import charnel.protocol.Game;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.store.bones.StoreArea;
import charnel.store.save.Playback;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three games in one store, by commands alone: a founder, her heir, and the hero whom the heir's ghost kills. */
class CareerTest {
    private static final String SPELL = "magic-dart";

    @TempDir
    Path root;

    private Store store;

    @Test
    void aBequestComesDownALineAndItsBearersGhostWinsRenown() {
        store = Samples.store(root);
        Bones ada = theFounderIsKilled();
        Bones bram = theHeirAvengesHerAndDies(ada);
        Bones cass = hisGhostKillsWithHerSpell(bram);

        Departed heir = store.bones().find(bram.id(), StoreArea.HAUNTING).departed();
        Renown renown = Renown.of(heir, CATALOGUE);
        String gift = CATALOGUE
                .bequests()
                .get(bram.lived().bequests().get(0).bequest())
                .name();
        assertThat(renown.victims()).containsExactly("Cass");
        assertThat(legend("Ada")).contains("Ada is at rest", gift + " to Bram", "kill Cass");
        assertThat(legend("Bram")).contains("Bram " + renown.title(), gift + " from Ada", "Cass");
        assertThat(legend("--player", "local")).contains("Bram " + renown.title(), "from Ada to Bram");

        GhostFactory factory = new GhostFactory(CATALOGUE);
        assertThat(factory.bequests(bram, factory.build(heir)).get(0).line()).containsExactly("Ada", "Bram");
        assertThat(Engine.start(CATALOGUE, Games.wizard("Dun", 4), store.source())
                        .world()
                        .awaited())
                .singleElement()
                .matches(next -> next.departed().id().equals(cass.id()) && heir.equals(next.nemesis()));
        assertThat(store.notices().take()).isEmpty();
        store.morgue()
                .dumps()
                .forEach(dump -> Playback.open(dump, store.catalogue()).verify());
    }

    /** In the first seed that leaves her wishing for vengeance, with her spell to give. */
    private Bones theFounderIsKilled() {
        Consumer<Game> life = game ->
                Visits.in(game).type("xl 8", "learn " + SPELL, "goto D:4").dieTo("ogre");
        Setup setup = LongStream.range(0, 200)
                .mapToObj(seed -> Games.wizard("Ada", seed))
                .filter(tried -> {
                    Engine rehearsal = Engine.start(CATALOGUE, tried, store.source());
                    life.accept(rehearsal);
                    return rehearsal
                            .view()
                            .ending()
                            .map(Ending::bones)
                            .filter(bones -> Visits.asks(bones, Task.AVENGE, Bequest.Kind.SPELL))
                            .isPresent();
                })
                .findFirst()
                .orElseThrow();
        Session session = store.starter().start(setup);
        life.accept(session);
        return left(session);
    }

    private Bones theHeirAvengesHerAndDies(Bones founder) {
        Session session = store.starter().start(Games.wizard("Bram", 2));
        Visits visits = Visits.in(session).meet(founder.id(), 12);
        visits.give(new Command.TakeUpWish(founder.id()))
                .untilOffered(visits::hunt)
                .inherit(Bequest.Kind.SPELL);
        assertThat(visits.world().journal.avenged).containsExactly(founder.id());
        visits.type("goto D:5", "die");
        assertThat(store.bones()
                        .find(founder.id(), StoreArea.GRAVEYARD)
                        .departed()
                        .rest())
                .contains(Kind.GRANTED);
        Bones heir = left(session);
        assertThat(heir.hero().spells()).isEmpty();
        return heir;
    }

    private Bones hisGhostKillsWithHerSpell(Bones heir) {
        Session session = store.starter().start(Games.wizard("Cass", 3));
        Visits visits = Visits.in(session).meet(heir.id(), 20).give(new Command.CallOut(heir.id()));
        visits.until(() -> visits.world().encounter(heir.id()).shown.contains(SPELL), visits::standGround);
        visits.type("xl 1", "skill fighting 0", "skill dodging 0").standUntilDead();
        assertThat(session.view().ending().orElseThrow().killer()).contains("Bram");
        return left(session);
    }

    private static Bones left(Session session) {
        return session.aftermath().orElseThrow().departed().bones();
    }

    private String legend(String... args) {
        Object[] call =
                Stream.concat(Stream.of("legends", "--json"), Stream.of(args)).toArray();
        return new Desk(root).run(call).ok().out();
    }
}
