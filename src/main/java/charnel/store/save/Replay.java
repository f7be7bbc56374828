package charnel.store.save;

import charnel.bones.Visitation;
import charnel.content.basic.Place;
import charnel.engine.world.World;
import charnel.protocol.Setup;
import charnel.store.bones.BonesFile;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import charnel.store.json.Encoder;
import charnel.store.json.Format;
import charnel.store.json.Json;
import charnel.store.upgrade.EmbeddedBones;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All that decides a game.
 *
 * @param id that of the game's line in the log
 * @param visitations the dead that each floor was handed
 */
public record Replay(
        int format, String id, Edition edition, Setup setup, Map<Place, Visitation> visitations, Moves moves) {
    public static final Format FORMAT = new Format(List.of());

    public static Replay of(String id, Edition edition, World world, Moves moves) {
        return new Replay(FORMAT.current(), id, edition, world.setup, new LinkedHashMap<>(world.visitations), moves);
    }

    public static Replay read(Document document) {
        return document.read(
                tree -> Decoder.STRICT.read(EmbeddedBones.upgrade(tree, FORMAT, BonesFile.FORMAT), Replay.class));
    }

    public byte[] bytes() {
        return Json.compact(Encoder.STORED.write(this));
    }
}
