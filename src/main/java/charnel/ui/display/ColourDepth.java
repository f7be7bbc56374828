package charnel.ui.display;

import java.util.Map;

/** How many colours a terminal shows. */
public enum ColourDepth {
    NONE,
    EIGHT,
    SIXTEEN,
    FULL;

    /** Judged from the environment, obeying {@code NO_COLOR}. */
    public static ColourDepth of(Map<String, String> environment) {
        String term = environment.getOrDefault("TERM", "");
        if (!environment.getOrDefault("NO_COLOR", "").isEmpty() || term.startsWith("vt") || term.endsWith("-mono")) {
            return NONE;
        }
        if (term.contains("256")
                || term.contains("direct")
                || term.contains("kitty")
                || term.startsWith("alacritty")
                || term.startsWith("foot")
                || environment.containsKey("COLORTERM")) {
            return FULL;
        }
        return term.startsWith("xterm") || term.startsWith("tmux") || term.contains("16color") ? SIXTEEN : EIGHT;
    }
}
