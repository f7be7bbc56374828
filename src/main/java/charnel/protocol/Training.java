package charnel.protocol;

/** How a skill shares in experience. */
public enum Training {
    /** In proportion to its recent use. */
    BY_USE,
    /** A large share, used or not. */
    FOCUSED,
    OFF;

    /** What stands for it beside a skill. */
    public String mark() {
        return this == BY_USE ? "+" : this == FOCUSED ? "*" : "-";
    }
}
