package charnel.host.lobby;

import charnel.host.account.AccountKey;
import charnel.protocol.UserError;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.screen.Field;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Question;
import charnel.ui.screen.Row;
import charnel.ui.screen.ScreenStack;
import java.util.ArrayList;
import java.util.List;

/** The keys that open an account, and the adding and removing of them. */
final class KeysScreen {
    /** Enough for an RSA key of 4,096 bits, with its comment. */
    private static final int LONGEST_KEY = 1000;

    private final ScreenStack screens;
    private final Guest guest;

    private KeysScreen(ScreenStack screens, Guest guest) {
        this.screens = screens;
        this.guest = guest;
    }

    static void open(ScreenStack screens, Guest guest) {
        KeysScreen keys = new KeysScreen(screens, guest);
        List<Row> rows = new ArrayList<>(List.of(Row.of('+', Text.of("Add a key"), keys::ask)));
        for (AccountKey key : guest.account().keys()) {
            Text label = Text.of(key.fingerprint() + " ")
                    .and(key.isSameAs(guest.key()) ? "(in use) " : "", Ink.GOOD)
                    .and(key.comment());
            rows.add(Row.of(Row.letter(rows.size() - 1), label, () -> keys.askToRemove(key)));
        }
        screens.push(Menu.of(screens, "The keys that open " + guest.account().name(), "add, or remove", () -> rows));
    }

    private void ask() {
        Page page = new Page()
                .add(
                        "Paste the one line of a public key, such as the file .ssh/id_ed25519.pub on your other computer. Never paste a private key.",
                        Ink.TEXT);
        Question.ask(screens, "Add a key", page, new Field("", LONGEST_KEY), line -> {
            if (!line.isEmpty()) {
                guest.account()
                        .addKey(
                                AccountKey.parse(line)
                                        .orElseThrow(
                                                () -> new UserError(
                                                        "That is not a whole public key. One begins like ssh-ed25519 AAAA, and is in a file whose name ends in .pub.")));
                relist();
            }
        });
    }

    private void askToRemove(AccountKey key) {
        if (key.isSameAs(guest.key())) {
            throw new UserError("You came in with that key. To remove it, come in with another.");
        }
        screens.push(Pager.confirm(
                screens,
                "Remove this key?",
                new Page().add("").add(key.fingerprint() + " " + key.comment(), Ink.TEXT),
                () -> {
                    guest.account().removeKey(key);
                    relist();
                }));
    }

    private void relist() {
        screens.pop();
        open(screens, guest);
    }
}
