package charnel.protocol;

/** How a skill shares in experience. */
public enum Training {
    /** In proportion to its recent use. */
    BY_USE,
    /** A large share, used or not. */
    FOCUSED,
    OFF
}
