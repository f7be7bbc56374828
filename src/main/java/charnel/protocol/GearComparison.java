package charnel.protocol;

/** The hero before and after equipping an item, by what is known of it and leaving passing states aside. */
public record GearComparison(Figures before, Figures after) {
    /**
     * What a change of gear can move.
     *
     * @param delay of an attack, in tenths of a turn
     * @param failure that of the memorised spell which fails most
     */
    public record Figures(int ac, int ev, int block, int maxDamage, int delay, int failure) {}
}
