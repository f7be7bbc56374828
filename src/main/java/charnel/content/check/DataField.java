package charnel.content.check;

import charnel.content.basic.Definition;
import charnel.content.basic.Index;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A place in a data file, against which problems are noted. */
record DataField(String file, String pointer, List<Problem> problems) {
    private static final Pattern SLOT = Pattern.compile("\\{(subject|object|subject's|object's|its)}|<[a-z][a-z -]*>");
    private static final Pattern BRACKET = Pattern.compile("[{}<>]");

    DataField at(Object key) {
        return new DataField(file, pointer + "/" + key, problems);
    }

    boolean require(boolean holds, String otherwise) {
        if (!holds) {
            problems.add(new Problem(file, pointer, otherwise));
        }
        return holds;
    }

    boolean between(int value, int least, int most) {
        return require(value >= least && value <= most, "must be from " + least + " to " + most + ", not " + value);
    }

    void atLeast(int value, int least) {
        require(value >= least, "must be at least " + least + ", not " + value);
    }

    void percent(int value) {
        between(value, 0, 100);
    }

    void filled(List<?> list) {
        require(!list.isEmpty(), "must not be empty");
    }

    <T> void each(List<T> list, BiConsumer<DataField, T> check) {
        for (int i = 0; i < list.size(); i++) {
            check.accept(at(i), list.get(i));
        }
    }

    /** Looks up an id, and notes a problem if it is unknown. A null id is allowed. */
    <T extends Definition> Optional<T> names(@Nullable String id, Index<T> index, String sort) {
        require(id == null || index.has(id), "no " + sort + " has the id \"" + id + "\"");
        return index.find(id);
    }

    void namesAll(List<String> ids, Index<?> index, String sort) {
        each(ids, (field, id) -> field.names(id, index, sort));
    }

    void sentence(String template) {
        require(!template.isBlank(), "must not be empty");
        require(
                !BRACKET.matcher(SLOT.matcher(template).replaceAll("")).find(),
                "may hold only {subject}, {object}, {subject's}, {object's}, {its} and a <verb>");
    }
}
