package charnel.store;

import charnel.store.disk.FileReads;
import charnel.store.json.Document;
import charnel.store.json.Json;
import charnel.store.json.Limit;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A copy of the data folder of release 1.0, with ways to edit it. */
final class DataFolder {
    private final Map<String, JsonNode> files = new HashMap<>();

    DataFolder() {
        FileReads.list(ReleaseOne.DATA)
                .forEach(file -> files.put(
                        FileReads.name(file).replace(".json", ""),
                        FileReads.document(file, Limit.DATA).tree()));
        files.put("aliases", json("[]"));
    }

    /** From JSON that is written with single quotes. */
    static JsonNode json(String text) {
        return parse(text.replace('\'', '"'));
    }

    JsonNode file(String name) {
        return files.get(name);
    }

    ObjectNode entry(String file, String id) {
        return objects(file(file))
                .filter(entry -> entry.path("id").asText().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Adds a copy of an entry, in which each odd id is replaced by the one after it. */
    ObjectNode copy(String file, String... ids) {
        ObjectNode copy = (ObjectNode) replaced(entry(file, ids[0]), ids);
        ((ArrayNode) file(file)).add(copy);
        return copy;
    }

    void rename(String sort, String... ids) {
        files.replaceAll((name, tree) -> name.equals("aliases") || name.equals("keeper") ? tree : replaced(tree, ids));
        for (int i = 0; i < ids.length; i += 2) {
            alias(sort, ids[i]).put("now", ids[i + 1]);
        }
    }

    void retire(String sort, String was, @Nullable String now) {
        alias(sort, was).put("retired", true).put("now", now);
    }

    /** Removes the entries with these ids and whatever names them, down to a layout that is left with no site. */
    void remove(String... ids) {
        List<String> gone = List.of(ids);
        for (ObjectNode mark : everyObject()
                .filter(each -> each.has("glyph") && !each.has("id"))
                .toList()) {
            if (gone.contains(mark.path("leadsTo").asText())) {
                mark.retain("glyph");
            }
            mark.properties()
                    .removeIf(field -> !field.getKey().equals("glyph")
                            && gone.contains(field.getValue().asText()));
        }
        for (ArrayNode list : nodes().filter(ArrayNode.class::isInstance)
                .map(ArrayNode.class::cast)
                .toList()) {
            removeIf(
                    list,
                    entry -> Stream.of(entry, entry.path("id"), entry.path("item"), entry.path("branch"))
                            .anyMatch(name -> gone.contains(name.asText())));
        }
        Stream.of("set-pieces", "ghost-vaults")
                .forEach(name -> removeIf(
                        (ArrayNode) file(name),
                        layout -> layout.has("sites") && layout.get("sites").isEmpty()));
    }

    /** Gives a branch other floors. What reached its last floor still does. */
    void floors(String branch, int... dangers) {
        ArrayNode danger = entry("branches", branch).withArray("danger");
        int last = danger.size();
        danger.removeAll();
        IntStream.of(dangers).forEach(danger::add);
        for (ObjectNode run : everyObject()
                .filter(each -> each.path("branch").asText().equals(branch))
                .toList()) {
            for (String end : List.of("from", "to")) {
                int floor = run.path(end).asInt(last == 1 ? 1 : 0);
                run.put(end, floor == last ? dangers.length : Math.min(floor, dangers.length));
            }
        }
        if (last == 1) {
            objects(file("monsters"))
                    .flatMap(monster -> objects(monster.path("habitats")))
                    .filter(habitat -> habitat.path("branch").asText().equals(branch))
                    .forEach(habitat -> habitat.put("from", 1));
        }
    }

    Path write(Path folder) {
        files.forEach((name, tree) -> Samples.plant(folder.resolve(name + ".json"), Json.readable(tree)));
        return folder;
    }

    private ObjectNode alias(String sort, String was) {
        return ((ArrayNode) file("aliases")).addObject().put("sort", sort).put("was", was);
    }

    private Stream<ObjectNode> everyObject() {
        return nodes().filter(ObjectNode.class::isInstance).map(ObjectNode.class::cast);
    }

    private Stream<JsonNode> nodes() {
        return files.entrySet().stream()
                .filter(file -> !file.getKey().equals("keeper"))
                .flatMap(file -> within(file.getValue()));
    }

    private static Stream<JsonNode> within(JsonNode node) {
        return Stream.concat(
                Stream.of(node), StreamSupport.stream(node.spliterator(), false).flatMap(DataFolder::within));
    }

    private static Stream<ObjectNode> objects(JsonNode list) {
        return StreamSupport.stream(list.spliterator(), false).map(ObjectNode.class::cast);
    }

    private static void removeIf(ArrayNode list, Predicate<JsonNode> unwanted) {
        for (int i = list.size() - 1; i >= 0; i--) {
            if (unwanted.test(list.get(i))) {
                list.remove(i);
            }
        }
    }

    private static JsonNode replaced(JsonNode tree, String... ids) {
        String text = tree.toString();
        for (int i = 0; i < ids.length; i += 2) {
            text = text.replaceAll("(?<!\"glyph\":)\"" + ids[i] + '"', '"' + ids[i + 1] + '"');
        }
        return parse(text);
    }

    private static JsonNode parse(String text) {
        return new Document("edit", text.getBytes(StandardCharsets.UTF_8)).tree();
    }
}
