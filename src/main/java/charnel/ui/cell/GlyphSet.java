package charnel.ui.cell;

/** The characters in which each {@link Symbol} is drawn. */
public enum GlyphSet {
    ASCII("ASCII"),
    UNICODE("Unicode");

    private final String title;

    GlyphSet(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public GlyphSet other() {
        return this == ASCII ? UNICODE : ASCII;
    }
}
