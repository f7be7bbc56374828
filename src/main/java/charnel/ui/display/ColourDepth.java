package charnel.ui.display;

import java.util.Map;
import java.util.regex.Pattern;

/** How many colours a terminal shows. */
public enum ColourDepth {
    NONE,
    EIGHT,
    SIXTEEN,
    FULL;

    /** DEC's own terminals, and the endings by which terminfo names a monochrome variant. */
    private static final Pattern MONOCHROME = Pattern.compile("vt\\d.*|.*-(m|m1b|m2|mono|vt52)(-.*)?|xtermm");

    /** Terminals that have 256 colours without saying so in their names. */
    private static final Pattern MODERN = Pattern.compile(
            "(absolute|alacritty|contour|domterm|foot|iTerm2?\\.app|(xterm-)?(ghostty|kitty)|mintty|ms-terminal|rio|scrt"
                    + "|terminator|terminology|termite|vscode|wezterm)(-.*)?|nsterm(-build.*)?");

    /** Judged from the environment, obeying {@code NO_COLOR}. */
    public static ColourDepth of(Map<String, String> environment) {
        String term = environment.getOrDefault("TERM", "");
        if (!environment.getOrDefault("NO_COLOR", "").isEmpty()
                || MONOCHROME.matcher(term).matches()) {
            return NONE;
        }
        if (term.contains("256color")
                || term.contains("direct")
                || environment.containsKey("COLORTERM")
                || environment.containsKey("XTERM_VERSION")
                || MODERN.matcher(term).matches()) {
            return FULL;
        }
        return term.startsWith("xterm")
                        || term.startsWith("tmux")
                        || term.startsWith("rxvt-unicode")
                        || term.contains("16color")
                        || term.contains("88color")
                ? SIXTEEN
                : EIGHT;
    }
}
