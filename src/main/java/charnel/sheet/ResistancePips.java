package charnel.sheet;

/** A level of resistance as Crawl players read it: {@code ++.} for two, {@code x..} for a weakness. */
final class ResistancePips {
    private static final int MOST = 3;

    private ResistancePips() {}

    static String of(int level) {
        int marks = Math.min(MOST, Math.abs(level));
        return (level < 0 ? "x" : "+").repeat(marks) + ".".repeat(MOST - marks);
    }
}
