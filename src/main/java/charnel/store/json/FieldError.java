package charnel.store.json;

import charnel.text.Clean;

/** What is wrong with a document, and where. It has no file name: {@link Document#explain} adds that and the line. */
public final class FieldError extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final String pointer;
    private final String reason;

    /** @param pointer a JSON pointer, such as {@code /hero/xl} */
    public FieldError(String pointer, String reason) {
        super(pointer + ": " + reason, null, false, false);
        this.pointer = pointer;
        this.reason = reason;
    }

    /** A fault in the value at hand. Whatever holds that value adds its place with {@link #under}. */
    public FieldError(String reason) {
        this("", reason);
    }

    public FieldError under(Object key) {
        return new FieldError("/" + key.toString().replace("~", "~0").replace("/", "~1") + pointer, reason);
    }

    public String pointer() {
        return pointer;
    }

    public String reason() {
        return reason;
    }

    /** The pointer as people write it: {@code hero.spells[0].id}. */
    public String field() {
        String path = pointer.replaceAll("/(\\d+)(?=/|$)", "[$1]")
                .replace('/', '.')
                .replace("~1", "/")
                .replace("~0", "~");
        return Clean.excerpt(path.startsWith(".") ? path.substring(1) : path, 120);
    }
}
