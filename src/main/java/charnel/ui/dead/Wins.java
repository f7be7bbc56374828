package charnel.ui.dead;

import charnel.content.Catalogue;
import charnel.protocol.Archive;
import charnel.sheet.WinRecord;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.screen.Pager;
import charnel.ui.screen.ScreenStack;

/** The record of what the player has won with, and what is left to try. */
public final class Wins {
    private Wins() {}

    public static void open(ScreenStack screens, Archive archive, Catalogue catalogue, String player) {
        WinRecord record = WinRecord.of(catalogue, archive.wins(player));
        Page page = new Page().add(record.summary(catalogue), Ink.STRONG);
        for (WinRecord.Group group : record.groups()) {
            page.heading(group.heading(), Ink.LABEL);
            if (!group.won().isEmpty()) {
                page.field("Won", Text.of(group.won(), Ink.GOOD));
            }
            if (!group.notYet().isEmpty()) {
                page.field("Not yet", Text.of(group.notYet()));
            }
        }
        Pager.show(screens, English.possessive(player) + " wins", page);
    }
}
