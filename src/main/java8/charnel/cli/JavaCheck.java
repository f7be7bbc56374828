package charnel.cli;

/** The jar's way in. It alone is compiled for Java 8, so that an old Java can say plainly that it is too old. */
public final class JavaCheck {
    private static final int OLDEST = 17;

    private JavaCheck() {}

    public static void main(String[] args) {
        String version = System.getProperty("java.specification.version");
        if (version.startsWith("1.") || Integer.parseInt(version) < OLDEST) {
            System.err.println("charnel: Java " + OLDEST + " or newer is needed, but this is version " + version + ".");
            System.exit(1);
        }
        Main.main(args);
    }
}
