package charnel.store.upgrade;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Edits a JSON tree in place, by paths such as {@code levels.*.monsters.*}, in which a star is every entry of a list or
 * a map. Whatever is absent or of the wrong type is passed over, and left for the decoder to refuse.
 */
record TreeEdits(JsonNode root) {
    /** Gives the present form of an id, or nothing if what names it must go. */
    interface Renaming extends Function<String, Optional<String>> {}

    List<JsonNode> at(String path) {
        List<JsonNode> found = List.of(root);
        for (String step : path.isEmpty() ? new String[0] : path.split("\\.", -1)) {
            List<JsonNode> next = new ArrayList<>();
            for (JsonNode node : found) {
                if (step.equals("*")) {
                    node.forEach(next::add);
                } else if (node.has(step)) {
                    next.add(node.get(step));
                }
            }
            found = next;
        }
        return found;
    }

    /** Renames the ids at a path. A list keeps one of each. */
    void ids(String path, Renaming renaming) {
        edit(path, node -> node.isTextual() ? renaming.apply(node.asText()).map(TextNode::valueOf) : Optional.of(node));
    }

    /** Renames the id in one field of the objects at a path, or removes the whole object. */
    void holders(String path, String field, Renaming renaming) {
        edit(
                path,
                node -> node instanceof ObjectNode holder && holder.path(field).isTextual()
                        ? renaming.apply(holder.get(field).asText()).map(id -> holder.put(field, id))
                        : Optional.of(node));
    }

    /** Renames the keys of the maps at a path. */
    void keys(String path, Renaming renaming) {
        for (JsonNode node : at(path)) {
            if (node instanceof ObjectNode map) {
                Map<String, JsonNode> renamed = new LinkedHashMap<>();
                map.properties()
                        .forEach(entry -> renaming.apply(entry.getKey())
                                .ifPresent(key -> renamed.putIfAbsent(key, entry.getValue())));
                map.removeAll().setAll(renamed);
            }
        }
    }

    /** Replaces each value at a path, or removes it. */
    void edit(String path, Function<JsonNode, Optional<? extends JsonNode>> change) {
        int dot = path.lastIndexOf('.');
        String last = path.substring(dot + 1);
        for (JsonNode parent : at(path.substring(0, Math.max(0, dot)))) {
            if (parent instanceof ObjectNode object) {
                for (Map.Entry<String, JsonNode> entry : List.copyOf(object.properties())) {
                    String key = entry.getKey();
                    if (last.equals("*") || last.equals(key)) {
                        change.apply(entry.getValue())
                                .ifPresentOrElse(value -> object.set(key, value), () -> object.remove(key));
                    }
                }
            } else if (parent instanceof ArrayNode list && last.equals("*")) {
                List<JsonNode> kept = new ArrayList<>();
                Set<JsonNode> ids = new HashSet<>();
                list.forEach(entry -> change.apply(entry)
                        .filter(value -> !value.isTextual() || ids.add(value))
                        .ifPresent(kept::add));
                list.removeAll().addAll(kept);
            }
        }
    }
}
