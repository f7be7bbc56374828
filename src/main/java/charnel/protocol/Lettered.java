package charnel.protocol;

/** The lists whose letters the player can change. */
public enum Lettered {
    ITEM,
    SPELL,
    ABILITY;

    /** In the order that they are given out and listed. */
    public static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    /** Stands for a letter once every one is taken. */
    public static final char NO_LETTER = ' ';

    public static boolean isLetter(char key) {
        return LETTERS.indexOf(key) >= 0;
    }
}
