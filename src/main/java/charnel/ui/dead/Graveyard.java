package charnel.ui.dead;

import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.protocol.Archive;
import charnel.protocol.Dossier;
import charnel.sheet.GhostSheet;
import charnel.sheet.Wording;
import charnel.sheet.legend.CareerLegend;
import charnel.sheet.legend.GhostLegend;
import charnel.sheet.legend.Legend;
import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Row;
import charnel.ui.screen.Screen;
import charnel.ui.screen.ScreenStack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lists all the stored bones, whether haunting or laid to rest. */
public final class Graveyard {
    private final ScreenStack screens;
    private final Archive archive;
    private final Catalogue catalogue;
    /** By the file of its bones, so that deleting one moves no other's letter. */
    private final Map<String, Integer> letters = new HashMap<>();

    private List<Row> rows = List.of();
    private String title = "";

    private Graveyard(ScreenStack screens, Archive archive, Catalogue catalogue) {
        this.screens = screens;
        this.archive = archive;
        this.catalogue = catalogue;
    }

    /** {@code player} is the one whose career it offers. */
    public static void open(ScreenStack screens, Archive archive, Catalogue catalogue, String player) {
        Graveyard graveyard = new Graveyard(screens, archive, catalogue);
        graveyard.list();
        screens.push(new Menu(screens, () -> Text.of(graveyard.title, Ink.GHOSTLY), "visit", () -> graveyard.rows)
                .offering(Key.TAB, "your career", () -> showCareer(screens, archive, catalogue, player))
                .closedBy(screens::pop)
                .withDetail(2));
    }

    private void list() {
        List<Archive.Tomb> tombs = archive.tombs();
        long haunting = tombs.stream().filter(Archive.Tomb::haunting).count();
        title = tombs.isEmpty()
                ? "The graveyard"
                : "The graveyard: " + haunting + " haunting, " + (tombs.size() - haunting) + " at rest";
        rows = new ArrayList<>();
        if (tombs.isEmpty()) {
            rows.add(Row.heading(""));
            rows.add(Row.heading("Nobody lies here yet. Die deep enough, and you will."));
            return;
        }
        rows.add(Row.heading("    " + columns("Name", "Hero", "XL", "Place", "Died") + "Now"));
        for (Archive.Tomb tomb : tombs) {
            letters.putIfAbsent(tomb.file(), Row.letter(letters.size()));
            rows.add(row(letters.get(tomb.file()), tomb));
        }
    }

    private Row row(int letter, Archive.Tomb tomb) {
        String facts = columns(
                tomb.name(),
                Wording.build(catalogue, tomb.species(), tomb.background(), tomb.origin()),
                Integer.toString(tomb.xl()),
                tomb.place(),
                Wording.day(tomb.diedAt()));
        Text label = Text.of(facts)
                .and(
                        tomb.won() ? "won" : tomb.haunting() ? "haunting" : "at rest",
                        tomb.haunting() ? Ink.GHOSTLY : Ink.FAINT);
        String fate = tomb.won()
                ? " relieved the Keeper"
                : " was killed by " + tomb.killer()
                        + (tomb.origin() == null ? "" : " in " + tomb.origin().place());
        return Row.of(letter, label, () -> screens.push(legend(tomb)))
                .explained(() -> new Page().add(tomb.name() + fate + ". Played by " + tomb.player() + ".", Ink.TEXT));
    }

    private static String columns(String name, String build, String xl, String place, String day) {
        return Wrap.fit(name, 16) + " " + Wrap.fit(build, 23) + " " + Wrap.padLeft(xl, 2) + " " + Wrap.fit(place, 9)
                + " " + Wrap.fit(day, 10) + " ";
    }

    public static void showCareer(ScreenStack screens, Archive archive, Catalogue catalogue, String player) {
        Legend legend = CareerLegend.of(archive.career(player), catalogue);
        Pager.show(screens, legend.title(), page(legend));
    }

    private Screen legend(Archive.Tomb tomb) {
        Dossier dossier = archive.dossier(archive.open(tomb));
        Departed departed = dossier.departed();
        FooterKeys footer = new FooterKeys()
                .add('g', "ghost sheet", () -> showSheet(dossier))
                .addIf(archive.mayChange(tomb), 'e', "epitaph", () -> askEpitaph(tomb))
                .add(
                        'm',
                        "morgue",
                        () -> screens.push(Sheets.morgue(screens, departed.name(), archive.morgue(departed))));
        LastMoments.offer(footer, screens, departed)
                .addIf(archive.mayChange(tomb), 'd', "delete", () -> askToDelete(tomb))
                .add(Key.ESCAPE, "back", screens::pop);
        Legend legend = GhostLegend.of(dossier, catalogue);
        return new Pager(screens, Text.of(legend.title(), Ink.GHOSTLY), page(legend), footer);
    }

    private static Page page(Legend legend) {
        Page page = new Page();
        legend.paragraphs().forEach(paragraph -> page.gap().add(paragraph, Ink.TEXT));
        return page;
    }

    private void showSheet(Dossier dossier) {
        Pager.show(screens, dossier.departed().name(), Sheets.of(new GhostSheet(dossier, catalogue).lines()));
    }

    private void askEpitaph(Archive.Tomb tomb) {
        EpitaphQuestion.ask(screens, tomb.name(), words -> {
            archive.inscribe(tomb, words);
            screens.replace(legend(tomb));
        });
    }

    private void askToDelete(Archive.Tomb tomb) {
        Page page = new Page()
                .add("")
                .add("The bones go to the trash, and " + tomb.name() + " appears in no new game.", Ink.TEXT)
                .gap()
                .add(archive.restoring(tomb), Ink.TEXT);
        screens.push(Pager.confirm(screens, "Delete the bones of " + tomb.name() + "?", page, () -> {
            archive.delete(tomb);
            screens.pop();
            list();
        }));
    }
}
