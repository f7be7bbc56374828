package charnel.sheet;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.Catalogue;
import charnel.protocol.Chronicle;
import charnel.protocol.Dossier;
import charnel.protocol.Ending;
import charnel.protocol.HeroView;
import charnel.protocol.Report;
import charnel.protocol.Setup;
import charnel.protocol.View;
import charnel.protocol.WishView;
import charnel.text.English;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The record of a game, in the order that Crawl players know. It is made from a view, so it can spoil nothing. */
public final class MorgueDump {
    private static final int MESSAGES = 20;

    private final View view;
    private final Catalogue catalogue;
    private final boolean altered;

    private MorgueDump(View view, boolean altered) {
        this.altered = altered;
        this.view = view;
        this.catalogue = view.catalogue();
    }

    /**
     * The dump of a game, ended or not.
     *
     * @param timestamp an instant in ISO 8601
     * @param bones those that the ending left, once the store has stamped them
     * @param altered it was played on altered content
     */
    public static List<String> lines(
            View view, String version, String timestamp, @Nullable Bones bones, boolean altered) {
        MorgueDump dump = new MorgueDump(view, altered);
        HeroDump hero = new HeroDump(view);
        JourneyDump journey = new JourneyDump(view);
        return new PlainPage()
                .add(dump.heading(version, timestamp))
                .section("Stats and resistances", hero.stats())
                .section("Inventory", hero.inventory())
                .section("Skills", hero.skills())
                .section("Spells", hero.spells())
                .section("Places", journey.places())
                .section("Last messages", dump.messages())
                .section(view.ending().isPresent() ? "Final map" : "Map", journey.map())
                .section("Kills", journey.kills())
                .section("Notes", journey.notes())
                .section(
                        "Bequests",
                        BequestList.held(view.catalogue(), view.hero().bequests()))
                .section("Ghosts met", dump.ghostsMet())
                .section("What could not be known", dump.untold())
                .section("The ghost left behind", dump.ghostLeft(bones))
                .lines();
    }

    private List<String> heading(String version, String timestamp) {
        Setup setup = view.setup();
        HeroView hero = view.hero();
        // The seed would lay the whole dungeon open to `charnel map`.
        String seed = view.ending().isPresent() ? "seed " + setup.seed() : "seed shown when the game ends";
        String score = view.chronicle().score() + " ";
        String fate =
                view.ending().map(ending -> English.capitalise(ending.cause())).orElse("Still alive");
        // A win's cause names its place already.
        boolean won = view.ending()
                .filter(ending -> ending.outcome() == Ending.Outcome.WON)
                .isPresent();
        String where =
                won ? "" : " " + Wording.where(catalogue, view.floor().place().toString());
        return new PlainPage()
                .text("Charnel " + version + " character dump, " + seed)
                .text("=".repeat(PlainPage.WIDTH))
                .hanging(
                        score,
                        fullName(hero) + ", " + hero.species().name() + " "
                                + hero.background().name() + " (XL " + hero.xl() + ", " + hero.hp() + "/" + hero.maxHp()
                                + " HP)\n"
                                + fate + where + " after " + English.count(view.turn(), "turn") + ".\n"
                                + "Played by " + setup.player() + ", " + Wording.minute(timestamp) + ".\n"
                                + rules(setup))
                .lines();
    }

    private static String fullName(HeroView hero) {
        return hero.name() + (hero.title().startsWith("the ") ? " " : " the ") + hero.title();
    }

    private String rules(Setup setup) {
        return "Ghosts: " + Wording.name(catalogue.ruleSets(), setup.ghosts())
                + (setup.strangers() ? "" : ", no strangers")
                + (setup.vaultChance() == null ? "" : ", " + setup.vaultChance() + "% vaults") + "."
                + new VowWords(catalogue, setup.vows()).sentence()
                + (setup.daily() == null
                        ? ""
                        : " The daily game for " + setup.daily().date() + ".") + (setup.wizard() ? " Wizard mode." : "")
                + (setup.bot() ? " A bot game." : "") + (altered ? " Altered content." : "")
                + (setup.isScored() && !altered ? "" : " Unscored.");
    }

    private List<String> messages() {
        List<Report.Message> messages = view.chronicle().messages();
        PlainPage page = new PlainPage();
        messages.subList(Math.max(0, messages.size() - MESSAGES), messages.size())
                .forEach(message -> page.indented(message.text()));
        return page.lines();
    }

    private List<String> ghostsMet() {
        PlainPage page = new PlainPage();
        for (Chronicle.Meeting meeting : view.chronicle().ghosts()) {
            DeadHero dead = meeting.ghost().departed().bones().hero();
            String who = English.a(meeting.ghost().adjective().id() + " "
                    + Wording.build(catalogue, dead.species(), dead.background()));
            page.field(
                    meeting.place().toString(),
                    dead.name() + ", " + who + ": " + standing(meeting) + "."
                            + wish(meeting.ghost().wish()));
        }
        if (view.chronicle().ghosts().isEmpty()) {
            page.indented("None.");
        }
        view.ending().stream()
                .flatMap(ending -> ending.settlements().stream())
                .filter(settled ->
                        settled.history().stream().anyMatch(entry -> entry.kind() == HistoryEntry.Kind.FADED))
                .forEach(faded -> page.indented(faded.summary()));
        return page.lines();
    }

    private static String wish(@Nullable WishView told) {
        if (told == null) {
            return "";
        }
        String outcome = switch (told.state()) {
            case TOLD -> "not taken up";
            case TAKEN_UP -> "under way";
            case GRANTED -> "granted";
            case FAILED -> "failed";
        };
        return " Wish " + outcome + ": " + told.wish().text() + ".";
    }

    private List<String> untold() {
        PlainPage page = new PlainPage();
        view.ending().ifPresent(ending -> ending.untold().forEach(page::indented));
        return page.lines();
    }

    private static String standing(Chronicle.Meeting meeting) {
        return switch (meeting.standing()) {
            case IN_GRAVE -> "left in the grave";
            case WAITING -> "left waiting";
            case WALKING -> meeting.fought() ? "faced, and not beaten" : "left behind the glass";
            case BEATEN -> "beaten";
            case HAUNTING -> "beaten, and risen as a haunt";
            case AT_REST -> "laid to rest";
        };
    }

    private List<String> ghostLeft(@Nullable Bones bones) {
        PlainPage page = new PlainPage();
        view.ending().ifPresent(ending -> page.indented(ending.bonesReason()));
        if (bones != null) {
            GhostSheet sheet = new GhostSheet(Dossier.of(Departed.fresh(bones)), view);
            page.blank().indented(sheet.title() + " (bones " + bones.id() + ")");
            Stream.of(
                            sheet.keeper(),
                            sheet.manner(),
                            sheet.wish(),
                            sheet.bequests(),
                            sheet.ghost(),
                            sheet.damage(),
                            sheet.spells(),
                            sheet.temperament())
                    .forEach(part -> page.blank().add(part));
        }
        return page.lines();
    }
}
