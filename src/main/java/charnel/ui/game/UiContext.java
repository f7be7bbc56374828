package charnel.ui.game;

import charnel.protocol.Archive;
import charnel.ui.options.HintLog;
import charnel.ui.options.Options;
import charnel.ui.screen.ScreenStack;
import java.util.function.Supplier;

/** What every game of one sitting shares. */
public record UiContext(ScreenStack screens, Options options, HintLog hints, Supplier<Archive> archive) {}
