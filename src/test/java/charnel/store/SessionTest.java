package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static charnel.store.Games.state;
import static charnel.store.Games.type;
import static charnel.store.Games.wizard;
import static charnel.store.Samples.files;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.content.Catalogue;
import charnel.content.basic.Index;
import charnel.content.basic.ItemCategory;
import charnel.content.dead.RuleSet;
import charnel.content.power.Effect;
import charnel.content.power.Status;
import charnel.engine.Engine;
import charnel.engine.world.World;
import charnel.protocol.Archive;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.GameStarter;
import charnel.protocol.Report;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.protocol.UserError;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.json.FileProblem;
import charnel.store.json.Json;
import charnel.store.json.Limit;
import charnel.store.save.Playback;
import charnel.store.save.Save;
import charnel.store.save.SaveSlot;
import charnel.text.Clean;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    @TempDir
    Path root;

    private Home home;
    private GameStarter starter;

    @BeforeEach
    void openTheHall() {
        home = Home.at(root.resolve("home"));
        starter = Games.hall(home);
    }

    @Test
    void aGameIsSavedOnLeavingAndResumedByName() {
        Session session = type(starter.start(wizard("Ada", 1)), "xl 7");
        assertThat(starter.saves()).isEmpty();
        CompletableFuture.runAsync(session::close).join();
        session.close();
        assertThat(session.submit(new Command.Wait())).singleElement().isInstanceOf(Report.Refusal.class);
        assertThat(starter.saves()).containsExactly(new GameStarter.SavedGame("Ada", "XL 7 Human Fighter on D:1"));
        assertThatThrownBy(() -> starter.start(wizard("Ada", 2))).hasMessageContaining("already has a game");
        try (Session resumed = starter.resume("Ada")) {
            assertThat(state(resumed)).isEqualTo(state(session));
        }
        assertThatThrownBy(() -> starter.resume("Bram")).hasMessage("Bram has no game in progress.");
    }

    @Test
    void itSavesItselfOnEachFloorAndEveryHundredTurns() {
        try (Session session = type(starter.start(wizard("Ada", 1)), "goto Temple")) {
            assertThat(saved("Ada").place).hasToString("Temple");
            int arrival = session.view().turn();
            while (session.view().turn() < arrival + 250) {
                session.submit(new Command.Wait());
            }
            assertThat(saved("Ada").turn()).isEqualTo(arrival + 200);
        }
    }

    @Test
    void noSaveFromTheBackgroundOutlivesADeath() {
        GameStarter threaded = new Store(home, CATALOGUE).starter();
        for (int game = 0; game < 5; game++) {
            type(threaded.start(wizard("Ada", game)), "goto Temple", "goto D:1", "goto Temple", "die")
                    .close();
            assertThat(files(home.saves())).containsExactly("xlogfile");
        }
    }

    @Test
    void aSecondOpenerIsToldWhoHasTheGame() {
        try (Session first = type(starter.start(wizard("Ada", 1)), "goto Temple")) {
            assertThatThrownBy(() -> Games.hall(home).resume(first.view().hero().name()))
                    .isInstanceOf(UserError.class)
                    .hasMessageContainingAll(
                            "already open",
                            System.getProperty("user.name"),
                            "process " + ProcessHandle.current().pid());
        }
    }

    @Test
    void aDeathIsWrittenDownBeforeSubmitReturnsAndTheDeadStayDead() {
        Session session = type(starter.start(wizard("Ada", 1)), "goto D:4", "die");
        Session.Aftermath left = session.aftermath().orElseThrow();
        StoredBones stored = Samples.store(home.root()).bones().find("Ada", StoreArea.HAUNTING);
        assertThat(stored.departed()).isEqualTo(left.departed());
        assertThat(stored.file()).hasToString(left.bonesPath());
        assertThat(starter.archive().morgue(left.departed())).contains(left.morgue());
        assertThat(files(home.morgue())).hasSize(2).contains(stored.bones().dump());
        session.inscribe("Gone\nfishing");
        session.close();
        assertThat(starter.archive().open(starter.archive().tombs().get(0)).epitaph())
                .contains("Gone<0a>fishing");
        assertThat(starter.saves()).isEmpty();
    }

    @Test
    void twinGamesLeaveTwoOfEverythingEvenWhenBotsPlayThemAtOnce() {
        Setup bot = new Setup("Twin", "human", "fighter", 1, "bot", RuleSet.DEFAULT, false, null, true, true);
        List<Session> twins = List.of(starter.start(bot), starter.start(bot));
        twins.parallelStream().forEach(twin -> type(twin, "goto D:4", "die").close());
        assertThat(files(home.morgue())).hasSize(4);
        assertThat(starter.archive().tombs())
                .extracting(Archive.Tomb::id)
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void oddNamesStayInsideTheHomeAndNeverShareASave() {
        List<String> names = List.of(
                "../x",
                "..\\x",
                "a:b",
                "a\tb",
                "a\nb",
                "A:B",
                "CON",
                "\u001b[2J",
                "\u009b2J",
                "\u202eab",
                "\u5e7d",
                "\u970a",
                "\ud83d\udc80",
                "\ud83d\udc7b");
        names.forEach(name -> starter.start(wizard(name, 1)).close());
        assertThat(starter.saves())
                .extracting(GameStarter.SavedGame::name)
                .containsExactlyInAnyOrderElementsOf(
                        names.stream().map(Clean::line).toList());
        for (String name : List.of("../x", "a\nb", "\u001b[2J", "\u5e7d")) {
            type(starter.resume(name), "goto D:4", "die").close();
        }
        assertThat(files(root))
                .allMatch(file -> file.matches("home(/\\w[\\w.-]*)+"))
                .allSatisfy(file ->
                        assertThat(Samples.text(root.resolve(file))).doesNotContainPattern("[\\p{C}&&[^\n\t]]"));
        assertThat(Samples.store(home.root()).log().all()).hasSize(4);
        assertThatThrownBy(() -> starter.start(wizard("x".repeat(101), 1))).hasMessageContaining("limit of 100");
    }

    @Test
    void aSaveThatCannotBeUsedSaysWhyAndIsLeftAlone() {
        starter.start(wizard("Ada", 1)).close();
        Path file = SaveSlot.named(home, "Ada").save();
        String good = Samples.text(file);
        String weapon = CATALOGUE.backgrounds().get("fighter").kit().get(0).item();
        Map.of(
                        good.substring(0, good.indexOf("\"levels\"") + 4),
                        "is cut short",
                        good.substring(0, good.indexOf(":false") + 4),
                        "is cut short",
                        "",
                        "is empty",
                        good.replace("{\"format\":1", "{\"format\":9"),
                        "newer Charnel",
                        good.replace("\"kind\":\"" + weapon, "\"kind\":\"spork"),
                        "world.hero.pack.items.a.kind: this content has no item \"spork\"")
                .forEach((text, reason) -> {
                    Samples.plant(file, text);
                    assertThatThrownBy(
                                    () -> starter.resume(starter.saves().get(0).name()))
                            .isInstanceOf(UserError.class)
                            .hasMessageContainingAll(file.toString(), reason);
                    assertThatThrownBy(() -> starter.start(wizard("Ada", 1))).hasMessageContaining(reason);
                    assertThat(Samples.text(file)).isEqualTo(text);
                });
    }

    @Test
    void aFaultInTheGameKeepsTheLastSaveAndLeavesAReplayOfIt() {
        Catalogue broken = Games.with("statuses", new Index<Status>(List.of()));
        String potion = CATALOGUE.items().all().stream()
                .filter(kind -> kind.category() == ItemCategory.POTION
                        && kind.power().effects().get(0) instanceof Effect.Afflict)
                .findFirst()
                .orElseThrow()
                .id();
        Session session = type(Games.hall(home, broken).start(wizard("Ada", 1)), "give " + potion, "goto Temple");
        String lastSave = state(session);
        char letter = Games.world(session).hero.pack.letters().stream()
                .filter(held -> Games.world(session).hero.pack.get(held).kind().equals(potion))
                .findFirst()
                .orElseThrow();
        assertThatThrownBy(() -> session.submit(new Command.Use(letter, null)))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(home.morgue() + "/crash-Ada-");
        session.close();
        assertThat(Json.line(saved("Ada"))).isEqualTo(lastSave);
        Path report = home.morgue().resolve(files(home.morgue()).get(1));
        assertThat(Samples.text(report)).contains("IllegalArgumentException", "at charnel.engine");
        assertThatThrownBy(() -> Playback.open(report, broken).verify())
                .hasMessageContaining("crashes the game at command 3 of 3");
    }

    @Test
    void aCorruptStoreGivesANoticeForEachFileAndTheFloorOfAnEmptyOne() {
        Setup setup = wizard("Ada", 1, RuleSet.DEFAULT, 100);
        Game empty =
                type(Engine.start(CATALOGUE, setup, Samples.store(home.root()).source()), "goto D:5");
        List<String> bad = List.of(
                "",
                "null",
                "[".repeat(1000),
                Samples.BY_HAND.substring(0, 200),
                Samples.edited("\"xl\": 9", "\"xl\": true"));
        IntStream.range(0, bad.size())
                .forEach(i -> Samples.plant(home.bones().resolve("D-5/bad-0000000" + i + ".json"), bad.get(i)));
        try (Session session = type(starter.start(setup), "goto D:5")) {
            assertThat(state(session)).isEqualTo(state(empty));
            assertThat(session.takeNotices()).hasSameSizeAs(bad);
        }
    }

    @Test
    void bonesThatOutliveTheirContentAreMetSavedAndSettled() {
        Samples.plant(
                home.bones().resolve("old.json"),
                Samples.edited(
                        "\"player\"",
                        "\"wizard\": true, \"player\"",
                        "deep-dwarf",
                        "gnome",
                        "draining",
                        "tickling",
                        "magic-dart",
                        "cantrip",
                        "dagger",
                        "spork",
                        "wight",
                        "wyvern-of-old"));
        type(starter.start(wizard("Ada", 1, RuleSet.DEFAULT, 100)), "goto D:5").close();
        Session session = starter.resume("Ada");
        Games.seeTheDead(session);
        assertThat(type(session, "die").takeNotices()).isEmpty();
        assertThat(Samples.store(home.root()).bones().history(Samples.ID)).isNotEmpty();
    }

    @Test
    void aDumpInMidGameIsNoDeath() {
        try (Session session = starter.start(wizard("Ada", 1))) {
            assertThat(Samples.text(Path.of(session.dump()))).contains("Ada");
            assertThat(Samples.store(home.root()).morgue().dumps()).isEmpty();
        }
    }

    @Test
    void aFaultInTheScreensKeepsTheLastSaveToo() {
        try (Session session = type(starter.start(wizard("Ada", 1)), "goto Temple", "xl 9")) {
            assertThat(session.crash(new IllegalStateException("cannot draw"))).hasMessageContaining("crash-Ada-");
        }
        assertThat(saved("Ada").hero.xl).isOne();
        assertThat(Samples.text(home.morgue().resolve(files(home.morgue()).get(1))))
                .contains("cannot draw");
    }

    private World saved(String name) {
        return Save.open(FileReads.document(SaveSlot.named(home, name).save(), Limit.SAVE), CATALOGUE)
                .save()
                .world();
    }

    @Test
    void aWizardGameLeavesRealBonesAndTheirHistoriesAsTheyWere() {
        Path bones = Samples.store(home.root()).bonesWriter().add(Samples.read(Samples.BY_HAND));
        Session session = type(starter.start(wizard("Ada", 1, RuleSet.DEFAULT, 100)), "goto D:5");
        Games.seeTheDead(session);
        Games.world(session).encounter(Samples.ID).standing = Chronicle.Standing.AT_REST;
        assertThat(type(session, "die").view().ending().orElseThrow().summaries())
                .containsExactly("Osw\u00e9 is left as before, since this was a wizard game.");
        assertThat(bones).exists();
        assertThat(home.graveyard()).doesNotExist();
        assertThat(home.histories()).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s.sync-conflict-20260301-101500-ABCDEFG.save",
                "%s (conflicted copy).save",
                "%s-LAPTOP.save",
                "Copy of %s.save"
            })
    void aConflictCopyOfASaveIsListedAndIsNoSecondLife(String pattern) throws IOException {
        starter.start(wizard("Ada", 1)).close();
        SaveSlot slot = SaveSlot.named(home, "Ada");
        String name = pattern.replace("%s", slot.key());
        Path copy = Files.copy(slot.save(), home.saves().resolve(name));
        assertThat(starter.saves()).hasSize(1);

        type(starter.resume("Ada"), "die");
        assertThat(starter.saves()).isEmpty();
        assertThatThrownBy(() -> starter.resume(name)).hasMessageContaining("no game in progress");
        assertThat(Samples.store(home.root()).check().of(List.of()).skipped())
                .extracting(FileProblem::file)
                .containsExactly(copy.toString());
    }
}
