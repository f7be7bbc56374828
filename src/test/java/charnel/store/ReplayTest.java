package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static charnel.store.Games.state;
import static charnel.store.Games.type;
import static charnel.store.Games.wizard;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.creature.Progression;
import charnel.content.dead.RuleSet;
import charnel.engine.Engine;
import charnel.protocol.Command;
import charnel.protocol.GameStarter;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.store.disk.Home;
import charnel.store.morgue.Morgue;
import charnel.store.save.Playback;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(longs = {0, -1, (1L << 53) + 1})
    void aGameReloadedAtRandomTurnsMatchesTheUnbrokenOneAndSoDoesItsReplay(long seed) {
        Store store = Samples.store(root);
        Stream.of("D:3", "D:4", "Lair:1")
                .forEach(place -> store.bonesWriter()
                        .add(Samples.read(Samples.BY_A_WIZARD
                                .replace(Samples.ID, "0000000" + place.charAt(place.length() - 1))
                                .replace("D:5", place))));
        Rng rng = new Rng(seed);
        Setup setup = new Setup(
                "Ada",
                rng.pick(CATALOGUE.species().all()).id(),
                "conjurer",
                seed,
                "local",
                RuleSet.DEFAULT,
                false,
                100,
                true,
                false);
        Engine unbroken = Engine.start(CATALOGUE, setup, store.source());
        Supplier<Command> player = Games.restless(unbroken, rng);
        Iterator<String> script =
                List.of("xl 14", "goto D:3", "goto Lair:1", "goto D:4", "die").iterator();
        GameStarter starter = store.starter();
        Session session = starter.start(setup);
        for (int step = 0; unbroken.view().ending().isEmpty(); step++) {
            if (rng.oneIn(unbroken.view().prompt().isPresent() ? 5 : 80)) {
                session.close();
                session = starter.resume("Ada");
            }
            Command command = step % 150 == 0 ? new Command.Wizard(script.next()) : player.get();
            assertThat(session.submit(command)).as("command %d", step).isEqualTo(unbroken.submit(command));
        }
        assertThat(state(session)).isEqualTo(state(unbroken));

        Playback playback =
                Playback.open(Path.of(session.aftermath().orElseThrow().morguePath()), Games.CATALOGUE);
        playback.verify();
        assertThat(playback.game().view().chronicle().messages())
                .isEqualTo(unbroken.view().chronicle().messages());
        assertThat(playback.game().view().ending().orElseThrow().bones())
                .isEqualTo(unbroken.view().ending().orElseThrow().bones());
    }

    @Test
    void aQuestionThatWasOpenAtAHangUpIsStillOpen() {
        GameStarter starter = Games.hall(Home.at(root));
        Session session = type(starter.start(wizard("Ada", 1)), "xl 5", "skill conjurations 9", "learn magic-dart");
        session.submit(new Command.Invoke("magic-dart", null));
        session.close();
        try (Session resumed = starter.resume("Ada")) {
            assertThat(resumed.view().prompt())
                    .isPresent()
                    .isEqualTo(session.view().prompt());
        }
    }

    @Test
    void aReplayThatDriftsSaysWhere() {
        Path replay = finish(Games.hall(Home.at(root)).start(wizard("Ada", 1)));
        Samples.plant(replay, Samples.text(replay).replace("{\"type\":\"wait\"}", "{\"type\":\"cancel\"}"));
        Playback playback = Playback.open(replay, CATALOGUE);
        playback.step();
        assertThat(playback.next()).contains(new Command.Cancel());
        assertThatThrownBy(playback::verify)
                .hasMessageContaining("parts from the recorded game at command 2 of 3, on turn 0");
    }

    @Test
    void aSaveOutlivesTuningButAReplayDoesNot() {
        Catalogue tuned = Games.with(
                "progression",
                new Progression(
                        CATALOGUE.progression().experience(),
                        CATALOGUE.progression().skillPoints() + 1));
        GameStarter starter = Games.hall(Home.at(root));
        Path replay = finish(starter.start(wizard("Ada", 1)));
        assertThatThrownBy(() -> Playback.open(replay, tuned)).hasMessageContaining("was recorded with other content");
        starter.start(wizard("Bram", 1)).close();
        Path mixed = finish(Games.hall(Home.at(root), tuned).resume("Bram"));
        assertThatThrownBy(() -> Playback.open(mixed, tuned)).hasMessageContaining("went on under another");
    }

    private static Path finish(Session session) {
        type(session, "xl 3").submit(new Command.Wait());
        return Morgue.replayBeside(
                Path.of(type(session, "die").aftermath().orElseThrow().morguePath()));
    }
}
