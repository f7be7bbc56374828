package charnel.store;

import charnel.chance.Rng;
import charnel.store.json.Document;
import charnel.store.json.Json;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded damage to a file: to its bytes, or to one value of its JSON, which gets past the parser. */
final class Mutations {
    private static final List<JsonNode> ODDITIES = Stream.of(
                    "null",
                    "0",
                    "1",
                    "-1",
                    "27",
                    "2000",
                    "2147483647",
                    "-2147483648",
                    "9223372036854775808",
                    "1.5",
                    "1e400",
                    "true",
                    "[]",
                    "{}",
                    "[null]",
                    "\"\"",
                    "\"spork\"",
                    "\"ghost\"",
                    "\"D:5\"",
                    "\"D:-1\"",
                    "\"Hell\"",
                    "\"../\\u001b\\u009b\"",
                    "\"%s {subject}\"")
            .map(text -> new Document("oddity", text.getBytes(StandardCharsets.UTF_8)).tree())
            .toList();
    private final Rng rng;

    Mutations(long seed) {
        rng = new Rng(seed);
    }

    byte[] ofBytes(byte[] good) {
        byte[] bad = good.clone();
        int at = rng.below(bad.length);
        int length = Math.min(rng.between(1, 40), bad.length - at);
        switch (rng.below(4)) {
            case 0 -> bad = Arrays.copyOf(bad, at);
            case 1 -> bad[at] = (byte) rng.below(256);
            case 2 -> bad[at] ^= (byte) (1 << rng.below(8));
            default -> System.arraycopy(good, rng.below(good.length - length + 1), bad, at, length);
        }
        return bad;
    }

    byte[] ofJson(byte[] good) {
        if (rng.oneIn(5)) {
            return ofBytes(good);
        }
        JsonNode tree = new Document("good", good).tree();
        // Fields are drawn by their path without indices, so that a long list is no likelier than a single number.
        Map<String, List<Consumer<JsonNode>>> slots = new TreeMap<>();
        collect(tree, "", slots);
        rng.pick(rng.pick(List.copyOf(slots.values()))).accept(rng.oneIn(8) ? null : rng.pick(ODDITIES));
        return Json.compact(tree);
    }

    private static void collect(JsonNode node, String path, Map<String, List<Consumer<JsonNode>>> slots) {
        if (node instanceof ObjectNode object) {
            object.properties().forEach(entry -> {
                String key = entry.getKey();
                String here = path + "/" + (key.matches("[xy]|[a-z]\\w+") ? key : "*");
                slots.computeIfAbsent(here, unused -> new ArrayList<>()).add(value -> {
                    if (value == null) {
                        object.remove(key);
                    } else {
                        object.set(key, value);
                    }
                });
                collect(entry.getValue(), here, slots);
            });
        } else if (node instanceof ArrayNode array) {
            IntStream.range(0, array.size()).forEach(index -> {
                slots.computeIfAbsent(path + "/*", unused -> new ArrayList<>()).add(value -> {
                    if (value == null) {
                        array.remove(index);
                    } else {
                        array.set(index, value);
                    }
                });
                collect(array.get(index), path + "/*", slots);
            });
        }
    }
}
