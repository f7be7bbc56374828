package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.dead.RuleSet;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.store.morgue.Morgue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportedReplayTest {
    @TempDir
    Path folder;

    private Desk mine;
    private Desk friends;
    private Session.Aftermath left;

    @BeforeEach
    void die() {
        mine = new Desk(folder.resolve("mine"));
        friends = new Desk(folder.resolve("friends"));
        Session game = mine.store()
                .starter()
                .start(new Setup("Oda", "human", "fighter", 1, "ann", RuleSet.DEFAULT, false, null, true, false));
        Stream.of("goto D:5", "die").map(charnel.protocol.Command.Wizard::new).forEach(game::submit);
        left = game.aftermath().orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"friends/saves/bones", "elsewhere"})
    void aGhostsReplayTravelsOnFromFriendToFriend(String store) {
        Path zip = folder.resolve("swap.zip");
        String bonesDir = "--bones-dir=" + folder.resolve(store);
        mine.run("bones", "export", zip).ok();
        friends.run("bones", "import", zip, bonesDir).ok();
        assertThat(friends.run("replay", "Oda", "--verify", bonesDir).ok().out())
                .contains("Verified: 2 commands");

        friends.run("bones", "export", zip, bonesDir).ok();
        Desk third = new Desk(folder.resolve("third"));
        third.run("bones", "import", zip).ok();
        third.run("replay", "Oda", "--verify").ok();
    }

    @Test
    void aGhostComesWithoutADamagedReplayAndSaysThatItHasNone() throws IOException {
        Files.writeString(Morgue.replayBeside(Path.of(left.morguePath())), "{");
        assertThat(friends.run("bones", "import", mine.home()).ok().err()).contains("Left out the replay");
        assertThat(friends.run("replay", "Oda", "--verify").failure(1)).contains("There is no replay of \"Oda\"");
    }
}
