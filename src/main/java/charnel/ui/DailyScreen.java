package charnel.ui;

import charnel.content.Catalogue;
import charnel.protocol.DailyGame;
import charnel.sheet.Wording;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.screen.Field;
import charnel.ui.screen.Question;

/** Tells who today's hero is and whether this try counts, and asks for a name. */
final class DailyScreen {
    private DailyScreen() {}

    /** A try in progress is resumed. A first try whose name is settled starts at once. */
    static void open(Lobby lobby) {
        DailyGame.Standing standing = lobby.starter().daily(lobby.launch().player());
        String name = lobby.launch().name();
        String inProgress = standing.inProgress();
        if (inProgress != null && (name == null || name.equals(inProgress))) {
            lobby.resume(inProgress);
        } else if (name != null && !standing.tried()) {
            lobby.startDaily(standing.game(), name);
        } else {
            Question.ask(
                    lobby.screens(),
                    "The daily game for " + standing.game().date(),
                    page(standing, lobby.catalogue()),
                    new Field(name == null ? lobby.suggestName() : name, NameScreen.NAME_WIDTH),
                    typed -> lobby.startDaily(standing.game(), typed.isEmpty() ? lobby.suggestName() : typed));
        }
    }

    private static Page page(DailyGame.Standing standing, Catalogue catalogue) {
        DailyGame game = standing.game();
        Page page = new Page()
                .add(
                        "Today everyone plays " + English.a(Wording.build(catalogue, game.species(), game.background()))
                                + ", in the same dungeon and among the same strangers. The day turns at midnight UTC.",
                        Ink.TEXT)
                .gap();
        if (standing.tried()) {
            page.add("You have had your first try today. This one will not count.", Ink.BAD);
        } else {
            page.add("This is your first try, and it counts, even if you abandon it.", Ink.STRONG);
        }
        return page.gap().add("What name goes on the stone? Type one, or keep this.", Ink.LABEL);
    }
}
