package charnel.content.check;

import charnel.content.Catalogue;
import charnel.content.Lexicon;
import charnel.content.basic.Definition;
import charnel.content.basic.Index;
import charnel.content.basic.ItemCategory;
import charnel.content.creature.Progression;
import charnel.content.dead.HauntKind;
import charnel.content.dead.RuleSet;
import charnel.content.floor.Branch;
import charnel.content.floor.Layout;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** Finds every broken reference in a catalogue, and every value that would crash or hang the engine. */
public final class ContentCheck {
    private static final Pattern ID = Pattern.compile("[a-z0-9]+(-[a-z0-9]+)*");

    private final Catalogue catalogue;
    private final List<Problem> problems = new ArrayList<>();

    private ContentCheck(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /** The problems, file by file; none for sound content. */
    public static List<Problem> of(Catalogue catalogue) {
        ContentCheck check = new ContentCheck(catalogue);
        check.entries();
        check.essentials();
        check.lexicon();
        check.progression();
        AliasCheck.check(check.file("aliases.json"), catalogue);
        return List.copyOf(check.problems);
    }

    private void entries() {
        PowerCheck powers = new PowerCheck(catalogue);
        MagicCheck magic = new MagicCheck(catalogue, powers);
        HeroCheck heroes = new HeroCheck(catalogue, powers);
        LayoutCheck layouts = new LayoutCheck(catalogue);
        entries("species.json", catalogue.species(), heroes::species);
        entries("backgrounds.json", catalogue.backgrounds(), heroes::background);
        entries("gods.json", catalogue.gods(), heroes::god);
        entries("vows.json", catalogue.vows(), heroes::vow);
        entries("spells.json", catalogue.spells(), magic::spell);
        entries("abilities.json", catalogue.abilities(), magic::ability);
        entries("statuses.json", catalogue.statuses(), magic::status);
        entries("brands.json", catalogue.brands(), magic::brand);
        entries("clouds.json", catalogue.clouds(), magic::cloud);
        entries("traps.json", catalogue.traps(), magic::trap);
        entries("monsters.json", catalogue.monsters(), new MonsterCheck(catalogue, powers)::monster);
        entries("items.json", catalogue.items(), new ItemCheck(catalogue, powers)::item);
        entries("haunts.json", catalogue.haunts(), magic::haunt);
        AfterlifeCheck afterlife = new AfterlifeCheck(catalogue, powers);
        entries("voices.json", catalogue.voices(), afterlife::voice);
        entries("wishes.json", catalogue.wishes(), afterlife::wish);
        entries("bequests.json", catalogue.bequests(), afterlife::bequest);
        entries("burdens.json", catalogue.burdens(), afterlife::burden);
        entries("branches.json", catalogue.branches(), new BranchCheck(catalogue)::branch);
        entries("ghost-vaults.json", catalogue.ghostVaults(), layouts::ghostVault);
        entries("set-pieces.json", catalogue.setPieces(), layouts::setPiece);
        entries(
                "rule-sets.json",
                catalogue.ruleSets(),
                (field, rules) -> field.at("vaultPercent").percent(rules.vaultPercent()));
    }

    private <T extends Definition> void entries(String file, Index<T> index, BiConsumer<DataField, T> check) {
        Set<String> seen = new HashSet<>();
        file(file).each(index.all(), (field, entry) -> {
            field.at("id")
                    .require(seen.add(entry.id()), "\"" + entry.id() + "\" is already the id of an earlier entry");
            field.at("id")
                    .require(
                            entry instanceof Branch || ID.matcher(entry.id()).matches(),
                            "must be in lower case with hyphens, like \"deep-dwarf\"");
            field.at("name").require(!entry.name().isBlank(), "must not be empty");
            field.at("description").require(!entry.description().isBlank(), "must not be empty");
            check.accept(field, entry);
        });
    }

    private void essentials() {
        file("species.json").filled(catalogue.species().all());
        file("backgrounds.json").filled(catalogue.backgrounds().all());
        file("branches.json")
                .require(
                        catalogue.branches().all().stream()
                                        .filter(branch -> branch.role() == Branch.Role.FINAL)
                                        .count()
                                == 1,
                        "must have exactly one branch whose role is \"final\"");
        file("items.json")
                .require(kinds(ItemCategory.GOLD) == 1, "must have exactly one item of the category \"gold\"");
        file("set-pieces.json")
                .require(
                        catalogue.setPieces().all().stream().anyMatch(piece -> piece.use() == Layout.Use.ARENA),
                        "lacks a piece whose use is \"arena\"");
        file("rule-sets.json")
                .require(
                        catalogue.ruleSets().has(RuleSet.DEFAULT),
                        "lacks the default rule set, \"" + RuleSet.DEFAULT + "\"");
        for (String temperament : HauntKind.TEMPERAMENTS) {
            file("haunts.json")
                    .require(
                            catalogue.haunts().has(temperament),
                            "lacks a haunt for the temperament \"" + temperament + "\"");
        }
    }

    private void lexicon() {
        DataField file = file("lexicon.json");
        Lexicon lexicon = catalogue.lexicon();
        for (ItemCategory category : ItemCategory.values()) {
            long looks = lexicon.looks().getOrDefault(category, List.of()).stream()
                    .distinct()
                    .count();
            DataField field = file.at("looks").at(Ids.of(category));
            field.require(
                    !category.isDisguised() || looks >= kinds(category),
                    "has " + looks + " different looks for " + kinds(category) + " kinds of item");
            field.require(
                    looks == lexicon.looks().getOrDefault(category, List.of()).size(), "has the same look twice");
        }
        file.at("artefactNames").filled(lexicon.artefactNames());
        file.at("heroNames").filled(lexicon.heroNames());
        file.at("botNames").filled(lexicon.botNames());
    }

    private void progression() {
        DataField file = file("progression.json");
        List<Integer> steps = catalogue.progression().experience();
        file.at("experience")
                .require(
                        steps.size() == Progression.MAX_XL - 1,
                        "must have " + (Progression.MAX_XL - 1) + " steps, not " + steps.size());
        file.at("experience").each(steps, (field, step) -> field.atLeast(step, 1));
        file.at("skillPoints").atLeast(catalogue.progression().skillPoints(), 1);
    }

    private long kinds(ItemCategory category) {
        return catalogue.items().all().stream()
                .filter(kind -> kind.category() == category && kind.fixed() == null)
                .count();
    }

    private DataField file(String name) {
        return new DataField(name, "", problems);
    }
}
