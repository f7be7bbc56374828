package charnel.ui.screen;

import charnel.ui.display.Click;
import charnel.ui.display.Key;
import charnel.ui.options.Action;
import charnel.ui.options.KeyScope;
import charnel.ui.options.Options;
import charnel.ui.options.ScreenAction;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Hands a screen the keys as the player has bound them, the mouse, and pasted text. */
final class InputRouter {
    private final Options options;
    private final Consumer<String> remark;
    private boolean literal;

    InputRouter(Options options, Consumer<String> remark) {
        this.options = options;
        this.remark = remark;
    }

    void send(Screen screen, int key) {
        boolean asItIs = literal;
        literal = false;
        OptionalInt pasted = Key.pastedCharacter(key);
        if (pasted.isPresent()) {
            screen.field()
                    .ifPresentOrElse(
                            field -> field.press(pasted.getAsInt()),
                            () -> remark.accept("Pasted text is ignored here."));
        } else if (Click.isClick(key) || key == Key.WHEEL_UP || key == Key.WHEEL_DOWN) {
            mouse(screen, key);
        } else if (asItIs || screen.scope() == KeyScope.PLAY) {
            screen.press(key);
        } else if (screen.field().isPresent()) {
            type(screen, key);
        } else {
            translate(screen, key);
        }
    }

    private void mouse(Screen screen, int key) {
        if (!options.mouse() || screen.field().isPresent()) {
            return;
        }
        boolean inMenu = screen.scope() == KeyScope.MENU;
        if (!Click.isClick(key)) {
            if (inMenu) {
                screen.scroll(key == Key.WHEEL_UP ? Key.UP : Key.DOWN);
            }
        } else if (inMenu && !Click.of(key).left()) {
            screen.press(Key.ESCAPE);
        } else {
            screen.click(Click.of(key));
        }
    }

    /** Beside a field, a character is always text, and Enter always ends it. */
    private void type(Screen screen, int key) {
        int meaning = options.screenKeys().meaning(screen.scope(), key);
        screen.press(
                Key.isPrintable(key) || key == Key.BACKSPACE || meaning == Key.NONE || Key.isPrintable(meaning)
                        ? key
                        : meaning);
    }

    private void translate(Screen screen, int key) {
        Action steering = options.screenKeys().steering(screen.scope(), key);
        int meaning = options.screenKeys().meaning(screen.scope(), key);
        if (steering != null) {
            screen.steer(steering);
        } else if (meaning == ScreenAction.LITERAL.key() && options.screenKeys().takesLiteral(screen.scope())) {
            literal = true;
        } else if (meaning != Key.NONE) {
            screen.press(meaning);
        }
    }
}
