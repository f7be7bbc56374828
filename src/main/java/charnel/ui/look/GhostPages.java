package charnel.ui.look;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.protocol.Command;
import charnel.protocol.GhostView;
import charnel.protocol.View;
import charnel.sheet.GhostSheet;
import charnel.sheet.Wording;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.dead.LastMoments;
import charnel.ui.dead.Sheets;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.FooterKeys;
import java.util.List;
import java.util.Optional;

/** The text and keys shared by every screen that examines a dead hero. */
final class GhostPages {
    private GhostPages() {}

    /** Who it was in life. */
    static Page lifeOf(View view, GhostView ghost, int width) {
        Bones bones = ghost.departed().bones();
        DeadHero hero = bones.hero();
        String who = English.capitalise(English.a(
                ghost.adjective().id() + " " + Wording.build(view.catalogue(), hero.species(), hero.background())));
        String end = bones.won() ? ", who took the Keeper's post" : ", killed by " + bones.killer();
        String when = ghost.departed().stranger()
                ? (bones.bot() ? " in a bot game" : "")
                : " on " + Wording.day(bones.diedAt());
        long slain = ghost.departed().history().stream()
                .filter(entry -> entry.kind() == HistoryEntry.Kind.KILLED)
                .count();
        String since = slain == 0 ? "" : " It has since slain " + (slain == 1 ? "a hero" : slain + " heroes") + ".";
        Page page = new Page(width).add(who + end + when + "." + since, Ink.TEXT);
        ghost.departed().epitaph().ifPresent(epitaph -> page.add("\"" + epitaph + "\"", Ink.GHOSTLY));
        return page;
    }

    /** Adds the keys for its morgue and its last moments. {@code studied} runs once the morgue has taught what it can. */
    static FooterKeys offer(FooterKeys footer, Playthrough play, GhostView ghost, Runnable studied) {
        Departed departed = ghost.departed();
        footer.add('m', "its morgue", () -> {
            Optional<List<String>> morgue = play.ui().archive().get().morgue(departed);
            play.submit(new Command.ReadMorgue(departed.id()));
            studied.run();
            // Imported bones may have no dump, so the ghost sheet is shown instead.
            play.screens()
                    .push(Sheets.morgue(
                            play.screens(),
                            departed.name(),
                            morgue.or(() -> Optional.of(
                                    new GhostSheet(departed, play.view().catalogue()).lines()))));
        });
        return LastMoments.offer(footer, play.screens(), departed);
    }
}
