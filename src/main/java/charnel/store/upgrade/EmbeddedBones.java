package charnel.store.upgrade;

import charnel.store.json.Bounds;
import charnel.store.json.Format;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the bones that lie inside a save, a replay or an ending. They carry their own format. */
public final class EmbeddedBones {
    private static final Set<String> FIELDS = Set.of("bones", "leastKeeper");

    private EmbeddedBones() {}

    /** Brings a file, and then all the bones in it, to their present formats. */
    public static ObjectNode upgrade(JsonNode tree, Format file, Format bones) {
        ObjectNode root = file.upgrade(tree);
        each(root, bones::upgrade);
        return root;
    }

    static void each(JsonNode tree, Consumer<ObjectNode> action) {
        for (Map.Entry<String, JsonNode> field : tree.properties()) {
            if (FIELDS.contains(field.getKey())
                    && field.getValue() instanceof ObjectNode bones
                    && bones.has("format")) {
                Bounds.within(field.getKey(), bones, action);
            } else if (field.getValue().isContainerNode()) {
                Bounds.within(field.getKey(), field.getValue(), part -> each(part, action));
            }
        }
        for (int i = 0; tree.isArray() && i < tree.size(); i++) {
            if (tree.get(i).isContainerNode()) {
                Bounds.within(i, tree.get(i), part -> each(part, action));
            }
        }
    }
}
