package charnel.chance;

/** Reads seeds. A seed is 64 bits, so one of 2^63 or more is another way to write a negative one. */
public final class Seeds {
    public static final String RANGE = "a whole number of 64 bits, signed or unsigned";

    private Seeds() {}

    /** Throws a {@link NumberFormatException} for anything else. */
    public static long parse(String text) {
        return text.startsWith("-") ? Long.parseLong(text) : Long.parseUnsignedLong(text);
    }
}
