package charnel.store.json;

/**
 * How much of each kind of file is read. Each is far above real use, and fits a 256 MB heap whatever the file holds.
 */
public enum Limit {
    BONES(1),
    HISTORY(1),
    DUMP(1),
    DATA(4),
    REPLAY(16),
    SAVE(16);

    public static final int TILES_A_SIDE = 200;

    static final int DEPTH = 32;
    static final int TEXT = 10_000;
    static final int TOKENS = 1_500_000;
    private final int megabytes;

    Limit(int megabytes) {
        this.megabytes = megabytes;
    }

    public int bytes() {
        return megabytes << 20;
    }

    /** The reason for refusing a file that is over it. */
    public String refusal() {
        return "is larger than the limit of " + megabytes + " MB";
    }
}
