package charnel.sheet;

import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Moment;
import charnel.content.Catalogue;
import charnel.ghost.Ghost;
import charnel.ghost.GhostFactory;
import charnel.ghost.Trait;
import charnel.protocol.Dossier;
import charnel.protocol.View;
import charnel.text.English;
import charnel.text.Wrap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The text that describes a dead hero and their ghost, in parts that can be shown together or apart. A part with
 * nothing to say is empty.
 */
public final class GhostSheet {
    private final Dossier dossier;
    private final boolean lives;
    private final Departed departed;
    private final Bones bones;
    private final Catalogue catalogue;
    private final Ghost ghost;

    /** Under rules in which the dead are people. */
    public GhostSheet(Dossier dossier, Catalogue catalogue) {
        this(dossier, catalogue, true);
    }

    /** Under the rules of one game. */
    public GhostSheet(Dossier dossier, View view) {
        this(dossier, view.catalogue(), view.ruleSet().lives());
    }

    private GhostSheet(Dossier dossier, Catalogue catalogue, boolean lives) {
        this.dossier = dossier;
        this.departed = dossier.departed();
        this.bones = departed.bones();
        this.catalogue = catalogue;
        this.lives = lives;
        this.ghost = new GhostFactory(catalogue).build(departed);
    }

    /** The whole sheet, under headings. */
    public List<String> lines() {
        return new PlainPage()
                .text(title())
                .text("=".repeat(PlainPage.WIDTH))
                .add(hero())
                .section("As the Keeper", keeper())
                .section("How it fights", manner())
                .section("Its wish", wish())
                .section("Its bequests", bequests())
                .section("The ghost", ghost())
                .section("Damage", damage())
                .section("Spells", spells())
                .section("Temperament", temperament())
                .section("Belongings", belongings())
                .section(bones.won() ? "Where it ended" : "Where " + departed.name() + " fell", scene())
                .section("Last moments", lastWords())
                .section("History", history())
                .section("Morgue", dump())
                .lines();
    }

    /** The ghost, each spell's roll and the reason for its temperament, in a few lines for the death screen. */
    public List<String> compact() {
        PlainPage page = new PlainPage().text(title()).add(new GhostFigures(ghost, bones.hero(), catalogue).brief());
        return page.add(new SpellFates(ghost, catalogue).brief())
                .field("Temper", ghost.working().temperament())
                .lines();
    }

    /** What the player will have to face, as a paragraph or two that are not yet wrapped. */
    public List<String> foretaste() {
        return lives ? new GhostWords(bones, ghost, catalogue).foretaste() : List.of();
    }

    /** What a winner will be as the Keeper. */
    List<String> keeper() {
        if (!bones.won()) {
            return List.of();
        }
        return lives
                ? character().keeper(dossier.bundledKeeper())
                : new PlainPage()
                        .indented(
                                "The figures here are the winner's own. As the Keeper, each is raised to at least the bundled Keeper's, whose spells it gains too.")
                        .lines();
    }

    List<String> manner() {
        return lives ? character().manner() : List.of();
    }

    /** The Keeper asks for nothing, and leaves nothing. */
    List<String> wish() {
        return lives && !bones.won() ? character().wish() : List.of();
    }

    List<String> bequests() {
        return lives && !bones.won() ? character().bequests() : List.of();
    }

    private GhostCharacter character() {
        return new GhostCharacter(departed, ghost, catalogue);
    }

    /** As in "Mira's ghost, a novice Violent Ghost". */
    public String title() {
        return ghost.title() + ", "
                + English.a(ghost.adjective().id() + " " + ghost.temperament().title());
    }

    /** Who they were and how they died. */
    public List<String> hero() {
        return new Obituary(departed, dossier.companions(), catalogue).lines();
    }

    /** Each number of the ghost's body, and where it comes from. */
    public List<String> ghost() {
        return new GhostFigures(ghost, bones.hero(), catalogue).body();
    }

    /** The sum that gives its damage. */
    public List<String> damage() {
        return new GhostFigures(ghost, bones.hero(), catalogue).damage();
    }

    /** Each spell that the hero knew, with its roll. */
    public List<String> spells() {
        return new SpellFates(ghost, catalogue).lines();
    }

    /** Its temperament, the reason, how it haunts, and the hero's traits. */
    public List<String> temperament() {
        PlainPage page = new PlainPage()
                .indented(ghost.temperament().title() + ". " + ghost.working().temperament());
        catalogue
                .haunts()
                .find(ghost.temperament().id())
                .ifPresent(haunt -> page.blank().field("As a haunt", haunt.description()));
        return page.blank()
                .columns(Arrays.stream(Trait.values()).map(this::trait).toList())
                .lines();
    }

    public List<String> belongings() {
        PlainPage page = new PlainPage();
        List<Integer> left = departed.belongingsLeft();
        for (int index = 0; index < bones.belongings().size(); index++) {
            Belonging belonging = bones.belongings().get(index);
            char glyph = catalogue
                    .items()
                    .find(belonging.item())
                    .map(kind -> kind.category().glyph())
                    .orElse(' ');
            String note = !left.contains(index) ? " (since taken)" : belonging.equipped() ? " (in use)" : "";
            page.hanging("  " + glyph + " ", belonging.name() + note);
        }
        return page.lines();
    }

    /** A map of the place of death, with a key. */
    public List<String> scene() {
        return DeathScene.lines(bones, catalogue);
    }

    /** What the hero was told in their last turns. */
    public List<String> lastWords() {
        Table table = new Table(">><").row("Turn", "HP", "");
        List<Moment> eventful = bones.lastMoments().stream()
                .filter(moment -> !moment.messages().isEmpty())
                .toList();
        eventful.forEach(moment ->
                table.row(moment.turn(), moment.hp() + "/" + moment.maxHp(), String.join(" ", moment.messages())));
        return eventful.isEmpty() ? List.of() : new PlainPage().table(table).lines();
    }

    /** What has befallen them since. */
    public List<String> history() {
        PlainPage page = new PlainPage();
        for (List<HistoryEntry> run : runs(departed.history())) {
            HistoryEntry entry = run.get(0);
            String text = entry.kind() == HistoryEntry.Kind.EPITAPH
                    ? "The ghostly " + departed.name() + " was given an epitaph: \"" + entry.text() + "\""
                    : entry.text();
            String rest = run.size() == 1 ? "" : " So went " + English.count(run.size() - 1, "more belonging") + ".";
            page.field(Wording.day(entry.at()), text + rest);
        }
        if (departed.history().isEmpty()) {
            page.indented("Nobody has met the ghostly " + departed.name() + " yet.");
        }
        return page.lines();
    }

    /** The name of the morgue dump. */
    public List<String> dump() {
        String dump = bones.dump();
        return new PlainPage()
                .indented(dump == null ? "These bones name no dump." : dump)
                .lines();
    }

    /** Groups consecutive entries in which one hero took belongings. Every other entry is a group of its own. */
    private static List<List<HistoryEntry>> runs(List<HistoryEntry> history) {
        List<List<HistoryEntry>> runs = new ArrayList<>();
        HistoryEntry last = null;
        for (HistoryEntry entry : history) {
            if (last == null
                    || entry.kind() != HistoryEntry.Kind.TAKEN
                    || last.kind() != HistoryEntry.Kind.TAKEN
                    || !entry.game().equals(last.game())) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(entry);
            last = entry;
        }
        return runs;
    }

    private String trait(Trait trait) {
        return Wrap.pad(trait.label(), Trait.SELF_CONSCIOUSNESS.label().length())
                + Wrap.padLeft(Integer.toString(bones.nature().trait(trait.key())), 4) + " ";
    }
}
