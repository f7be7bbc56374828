package charnel.ui.game;

import charnel.protocol.Archive;
import charnel.ui.options.HintLog;
import charnel.ui.options.Options;
import charnel.ui.screen.ScreenStack;
import java.util.function.Supplier;

/** What the screens share across all the games of one run of the program. */
public record UiContext(ScreenStack screens, Options options, HintLog hints, Supplier<Archive> archive) {}
