package charnel.store;

import charnel.protocol.DailyGame;
import charnel.protocol.Setup;
import charnel.store.disk.CheckedFile;
import charnel.store.disk.FileNames;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.json.Json;
import charnel.store.json.Limit;
import charnel.store.save.SaveSlot;
import charnel.store.upgrade.RecordCopy;
import charnel.text.Clean;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Notes each try at a daily game as it starts, apart from the save, so that losing the save gives no second first try. */
record DailyTries(Home home) {
    DailyGame.Standing standing(DailyGame game, String player) {
        Path file = file(game.date(), player);
        JsonNode latest = FileReads.head(file);
        String name = Clean.line(latest.path("name").asText());
        boolean saved =
                SaveSlot.named(home, name).holdsGame(latest.path("started").asLong(-2));
        return new DailyGame.Standing(game, Files.exists(file), saved ? name : null);
    }

    /** Gives the setup, marked as the player's first try or a later one. Of two that race, one is first. */
    Setup note(Setup setup, String date, long started) {
        byte[] bytes = Json.compact(
                JsonNodeFactory.instance.objectNode().put("name", setup.name()).put("started", started));
        CheckedFile note = CheckedFile.text(file(date, setup.player()), bytes, Limit.SAVE);
        boolean first = home.disk().create(note);
        if (!first) {
            home.disk().replace(note);
        }
        return new RecordCopy<>(setup)
                .with("daily", new DailyGame.Try(date, first))
                .make();
    }

    private Path file(String date, String player) {
        String account = Clean.line(player).toLowerCase(Locale.ROOT);
        return home.saves()
                .resolve("daily")
                .resolve(date + "-" + FileNames.marked(account, FileNames.digest(account)) + ".json");
    }
}
