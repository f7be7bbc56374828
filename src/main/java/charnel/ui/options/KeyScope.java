package charnel.ui.options;

/** The sorts of screen, each of which gives keys meanings of its own. */
public enum KeyScope {
    /** The map, where a key is an {@link Action}. */
    PLAY,
    /** A screen that names all its own keys, such as a question over the map. */
    QUESTION,
    /** Any list or page. */
    MENU,
    AIM,
    EXAMINE,
    MAP;

    boolean hasCursor() {
        return this == AIM || this == EXAMINE || this == MAP;
    }
}
