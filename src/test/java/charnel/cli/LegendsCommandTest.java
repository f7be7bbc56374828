package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.HistoryEntry;
import charnel.bones.HistoryEntry.Kind;
import charnel.content.dead.Bequest;
import charnel.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LegendsCommandTest extends ThreeDeaths {
    private static final Bequest GIFT = TestContent.CATALOGUE.bequests().all().get(0);

    private String story(Object... args) {
        Object[] call =
                Stream.concat(Stream.of("legends", "--json"), Stream.of(args)).toArray();
        List<String> lines = new ArrayList<>();
        desk.run(call).ok().json().get("lines").forEach(line -> lines.add(line.asText()));
        return String.join("\n", lines);
    }

    private void record(String ghost, Kind kind, String game, String hero, String thing) {
        desk.store()
                .bonesWriter()
                .record(
                        ghost,
                        List.of(HistoryEntry.of(kind, "It happened.")
                                .stamped("2026-03-09T10:00:00Z", game)
                                .about(hero, thing)));
    }

    /** Ash grants the first Oda's wish, inherits and dies, and then Ash's ghost kills Bo. */
    private void foundALine() {
        desk.bury("dddd4444", "Ash", "D:6", 4);
        desk.write(
                "saves/bones/D-6/hero-dddd4444.json",
                Desk.bones("dddd4444", "Ash", "D:6", 4).replace("\"nature\"", """
                        "life": {"bequests": [{"bequest": "%s", "burden": "moaning", "from": "aaaa1111", "line": ["Oda"]}]},
                        "nature\"""".formatted(GIFT.id())));
        desk.bury("eeee5555", "Bo", "D:6", 6);
        record("aaaa1111", Kind.GRANTED, "dddd4444", "Ash", null);
        record("aaaa1111", Kind.BEQUEATHED, "dddd4444", "Ash", GIFT.id());
        record("dddd4444", Kind.KILLED, "eeee5555", "Bo", null);
    }

    @Test
    void aLineIsToldFromBothEnds() {
        foundALine();
        assertThat(story("aaaa1111"))
                .contains(
                        "Oda is at rest.",
                        "Oda left " + GIFT.name() + " to Ash, who still had it when they died on D:6.",
                        "the ghost of Ash went on to kill Bo.");
        assertThat(story("Ash")).startsWith("The legend of Ash the Blooded\n").contains(GIFT.name() + " from Oda");
    }

    @Test
    void aCareerTellsWhatStandsOut() {
        foundALine();
        assertThat(story("--player", "ANN"))
                .contains(
                        "Since 1 March 2026, ANN has sent five heroes into the dungeon, and it has killed every one.",
                        "All of them were Minotaur Fighters.",
                        "an ogre, with three heroes to its name.",
                        "It was Ash who granted Oda's wish.",
                        "The dead have claimed Bo, and the killer was one of ANN's own.",
                        "Ash the Blooded, who killed Bo.",
                        "came down from Oda to Ash.",
                        "the ghost of Bo waits on D:6");
    }

    @Test
    void bonesCountTowardsACareerThatTheLogLacks() {
        assertThat(story("--player", "bob")).contains("two heroes", "Both were", "幽霊 waits on D:5");
    }

    @Test
    void theAccountIsTheDefaultPlayerAndMayHaveNoGames() {
        assertThat(desk.run("legends").ok().out()).contains(System.getProperty("user.name"), "finished a game yet");
    }

    @Test
    void aPlayerSettlesWhichOfTwoNamesakesIsMeant() {
        assertThat(desk.run("legends", "Oda").failure(1)).contains("matches 2 bones");
        assertThat(story("Oda", "--player", "ann")).contains("D:9").doesNotContain("D:5");
        assertThat(desk.run("legends", "Nobody").failure(1)).contains("No bones match");
    }

    @Test
    void aStrangerHasALegendOnceMet() {
        Store store = desk.store();
        String id = store.strangers().ids("D-5").get(0);
        desk.run("legends", id).failure(1);

        record(id, Kind.MET, "aaaa1111", "Oda", null);
        String name = store.strangers().read("D-5", id).orElseThrow().hero().name();
        assertThat(story(name)).startsWith("The legend of " + name).contains("Oda");
        assertThat(story("--player", "ann")).contains("has met the ghost of " + name + ".");
    }
}
