package charnel.ui.dead;

import charnel.bones.Departed;
import charnel.protocol.Dossier;
import charnel.protocol.Ending;
import charnel.protocol.HeroView;
import charnel.protocol.LogEntry;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.protocol.UserError;
import charnel.sheet.GhostSheet;
import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Screen;
import charnel.ui.screen.ScreenStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The screen after a death, a win, a quit or a duel. */
public final class EndScreen {
    private final Playthrough play;
    private final Ending ending;
    private final FooterKeys onward;
    private final ScreenStack screens;
    private final String standing;

    /** {@code onward} holds the keys that leave the screen. */
    public EndScreen(Playthrough play, FooterKeys onward) {
        this.play = play;
        this.onward = onward;
        screens = play.screens();
        ending = play.view().ending().orElseThrow();
        standing = standing(play);
    }

    public Screen screen() {
        HeroView hero = play.view().hero();
        Page page = new Page();
        play.notices().forEach(notice -> page.add(notice, Ink.BAD));
        DeathRecap recap = new DeathRecap(play.view(), ending, play.session().isPresent(), standing);
        page.add(recap.page());
        if (opensVows()) {
            page.gap()
                    .add(
                            "Vows are now open: harder rules, for a higher score. Take them when you choose a hero from the title, where Wins shows what is left to try.",
                            Ink.KEY);
        }
        FooterKeys footer = new FooterKeys();
        Optional<Session.Aftermath> aftermath = play.session().flatMap(Session::aftermath);
        Departed departed = aftermath.map(Session.Aftermath::departed).orElse(null);
        if (departed != null) {
            ghost(page, departed, recap.missedChances());
            footer.add('e', "epitaph", this::askEpitaph).add('g', "ghost", () -> showSheet(departed));
            LastMoments.offer(footer, screens, departed);
        } else {
            page.gap().add(recap.missedChances());
            if (play.session().isPresent()) {
                page.gap().heading("Your bones", Ink.LABEL).add(ending.bonesReason());
            }
        }
        if (!ending.untold().isEmpty()) {
            page.section("What you could not know").addAll(ending.untold());
        }
        if (play.session().isPresent() && !ending.summaries().isEmpty()) {
            page.section("The dead whom you met");
            ending.summaries().forEach(page::add);
        }
        aftermath.ifPresent(written -> footer.add('m', "morgue", () -> screens.push(morgue(written))));
        // Escape also skips messages, so a spare press must not close a screen that cannot be reopened.
        footer.add(Key.ESCAPE, "", () -> {});
        return new Pager(
                screens,
                Text.of(hero.name() + " the " + hero.title(), Ink.STRONG),
                page,
                new FooterKeys().addAll(onward).addAll(footer));
    }

    private boolean opensVows() {
        Setup setup = play.view().setup();
        return ending.outcome() == Ending.Outcome.WON
                && setup.isScored()
                && setup.vows().isEmpty()
                && play.session().filter(session -> !session.isAltered()).isPresent()
                && !play.view().catalogue().vows().all().isEmpty();
    }

    private void ghost(Page page, Departed departed, Page missedChances) {
        GhostSheet sheet = new GhostSheet(Dossier.of(departed), play.view());
        page.heading(sheet.title(), Ink.GHOSTLY).add(ending.bonesReason(), Ink.GHOSTLY);
        sheet.foretaste().forEach(paragraph -> page.add(paragraph, Ink.STRONG));
        departed.epitaph().ifPresent(epitaph -> page.add("\"" + epitaph + "\"", Ink.GHOSTLY));
        List<String> figures = sheet.compact();
        page.gap()
                .add(missedChances)
                .add(Sheets.ofFields(
                        figures.subList(Wrap.lines(sheet.title(), Page.WIDTH).size(), figures.size())));
    }

    private void showSheet(Departed departed) {
        GhostSheet sheet = new GhostSheet(play.ui().archive().get().dossier(departed), play.view());
        Pager.show(screens, departed.name(), Sheets.of(sheet.lines()));
    }

    private Screen morgue(Session.Aftermath written) {
        List<String> lines = new ArrayList<>(written.morgue());
        lines.add("");
        lines.add("This dump is " + written.morguePath());
        if (written.bonesPath() != null) {
            lines.add("The bones are " + written.bonesPath());
        }
        return Sheets.morgue(screens, play.view().hero().name(), Optional.of(lines));
    }

    private void askEpitaph() {
        EpitaphQuestion.ask(screens, play.view().hero().name(), words -> {
            play.session().orElseThrow().inscribe(words);
            screens.replace(screen());
        });
    }

    private static String standing(Playthrough play) {
        if (play.session().isEmpty() || !play.view().setup().isScored()) {
            return play.view().setup().wizard() ? ", unscored in wizard mode" : ", unscored at this vault chance";
        }
        if (play.session().orElseThrow().isAltered()) {
            return ", unscored on altered content";
        }
        try {
            int points = play.view().chronicle().score();
            List<LogEntry> scores = play.ui().archive().get().scores();
            long better =
                    scores.stream().filter(score -> score.points() > points).count();
            return scores.size() < 2
                    ? ""
                    : better == 0
                            ? ", the best of " + scores.size() + " games"
                            : ", number " + (better + 1) + " of " + scores.size() + " games";
        } catch (UserError unreadable) {
            // Leave the rank out. The scores screen reports the error.
            return "";
        }
    }
}
