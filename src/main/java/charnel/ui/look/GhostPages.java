package charnel.ui.look;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.ghost.Adjective;
import charnel.ghost.Renown;
import charnel.protocol.Command;
import charnel.protocol.Dossier;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The text and keys shared by every screen that examines a dead hero. */
public final class GhostPages {
    private static final int VICTIMS_NAMED = 3;

    private GhostPages() {}

    /** Who it was in life, and whom it has killed since. */
    public static Page lifeOf(View view, Departed departed, int width) {
        Bones bones = departed.bones();
        DeadHero hero = bones.hero();
        Renown renown = Renown.of(departed, view.catalogue());
        String who = English.a(Adjective.of(hero.xl()).id() + " " + Wording.fullBuild(view.catalogue(), bones));
        boolean titled = view.ruleSet().lives() && renown.title() != null;
        String end = bones.won()
                ? ", who took the Keeper's post"
                : ", killed by " + bones.killer()
                        + (bones.origin() == null ? "" : " in " + bones.origin().place());
        String when =
                departed.stranger() ? (bones.bot() ? " in a bot game" : "") : " on " + Wording.day(bones.diedAt());
        Page page = new Page(width)
                .add(
                        (titled ? renown.titled(hero.name()) + ", " + who : English.capitalise(who)) + end + when + "."
                                + victims(renown.victims()),
                        Ink.TEXT);
        departed.epitaph().ifPresent(epitaph -> page.add("\"" + epitaph + "\"", Ink.GHOSTLY));
        return page;
    }

    private static String victims(List<String> names) {
        List<String> named = new ArrayList<>(names.subList(Math.max(0, names.size() - VICTIMS_NAMED), names.size()));
        if (names.size() > VICTIMS_NAMED) {
            named.add(English.count(names.size() - VICTIMS_NAMED, "other"));
        }
        return names.isEmpty() ? "" : " It has since slain " + English.list(named) + ".";
    }

    /** Adds the keys for its morgue and its last moments. Reading the morgue is a command, and so cancels any open prompt. */
    public static FooterKeys offer(FooterKeys footer, Playthrough play, GhostView ghost) {
        Departed departed = ghost.departed();
        footer.add('m', "its morgue", () -> {
            Optional<List<String>> morgue = play.ui().archive().get().morgue(departed);
            play.submit(new Command.ReadMorgue(departed.id()));

            // Imported bones may have no dump, so the ghost sheet is shown instead.
            play.screens()
                    .push(Sheets.morgue(
                            play.screens(),
                            departed.name(),
                            morgue.or(() -> Optional.of(new GhostSheet(Dossier.of(departed), play.view()).lines()))));
        });
        return LastMoments.offer(footer, play.screens(), departed);
    }
}
