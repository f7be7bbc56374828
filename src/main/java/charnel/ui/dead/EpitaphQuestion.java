package charnel.ui.dead;

import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.screen.Field;
import charnel.ui.screen.Question;
import charnel.ui.screen.ScreenStack;
import java.util.function.Consumer;

/** Asks for the words on a hero's stone. */
final class EpitaphQuestion {
    private static final int WIDTH = 72;

    private EpitaphQuestion() {}

    /** An empty answer changes nothing. */
    static void ask(ScreenStack screens, String name, Consumer<String> inscribe) {
        Page page = new Page().add("Whoever meets this ghost, or finds its grave, will read these words.", Ink.TEXT);
        Question.ask(screens, "An epitaph for " + name, page, new Field("", WIDTH), words -> {
            if (!words.isEmpty()) {
                inscribe.accept(words);
            }
        });
    }
}
