package charnel.store.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;

/**
 * The versions of one kind of file. When its shape changes, add a migration that rewrites a tree of the old shape.
 *
 * @param migrations the first takes format 1 to 2, the next 2 to 3, and so on
 */
public record Format(List<Consumer<ObjectNode>> migrations) {
    private static final String FIELD = "format";

    public int current() {
        return migrations.size() + 1;
    }

    /** Brings a tree of any known format up to date, in place. */
    public ObjectNode upgrade(JsonNode tree) {
        int format = Decoder.STRICT.field(tree, FIELD, Integer.class);
        if (format < 1) {
            throw new FieldError("must be 1 or more, not " + format).under(FIELD);
        }
        if (format > current()) {
            throw new FieldError("is " + format + ", from a newer Charnel; this one reads up to " + current())
                    .under(FIELD);
        }
        ObjectNode root = (ObjectNode) tree;
        migrations.subList(format - 1, migrations.size()).forEach(migration -> migration.accept(root));
        return root.put(FIELD, current());
    }
}
