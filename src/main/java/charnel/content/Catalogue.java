package charnel.content;

import charnel.content.basic.Index;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.content.creature.Background;
import charnel.content.creature.God;
import charnel.content.creature.MonsterKind;
import charnel.content.creature.Progression;
import charnel.content.creature.Species;
import charnel.content.creature.Vow;
import charnel.content.dead.Bequest;
import charnel.content.dead.Burden;
import charnel.content.dead.HauntKind;
import charnel.content.dead.RuleSet;
import charnel.content.dead.Voice;
import charnel.content.dead.WishKind;
import charnel.content.floor.Branch;
import charnel.content.floor.Layout;
import charnel.content.floor.Trap;
import charnel.content.power.Ability;
import charnel.content.power.Brand;
import charnel.content.power.Cloud;
import charnel.content.power.Spell;
import charnel.content.power.Status;
import charnel.content.power.Talent;
import charnel.text.Ids;
import java.util.List;
import java.util.Optional;

/** All the content. Each part is one file in data/, named as an id: {@code ghost-vaults.json}. */
public record Catalogue(
        Index<Species> species,
        Index<Background> backgrounds,
        Index<God> gods,
        Index<Spell> spells,
        Index<Ability> abilities,
        Index<Status> statuses,
        Index<Brand> brands,
        Index<Cloud> clouds,
        Index<Trap> traps,
        Index<MonsterKind> monsters,
        Index<ItemKind> items,
        Index<HauntKind> haunts,
        Index<Branch> branches,
        Index<Layout> ghostVaults,
        Index<Layout> setPieces,
        Index<RuleSet> ruleSets,
        Lexicon lexicon,
        Progression progression,
        List<Alias> aliases,
        Index<Voice> voices,
        Index<WishKind> wishes,
        Index<Bequest> bequests,
        Index<Burden> burdens,
        Index<Vow> vows) {
    /** With only the parts that release 1.0 had. */
    public Catalogue(
            Index<Species> species,
            Index<Background> backgrounds,
            Index<God> gods,
            Index<Spell> spells,
            Index<Ability> abilities,
            Index<Status> statuses,
            Index<Brand> brands,
            Index<Cloud> clouds,
            Index<Trap> traps,
            Index<MonsterKind> monsters,
            Index<ItemKind> items,
            Index<HauntKind> haunts,
            Index<Branch> branches,
            Index<Layout> ghostVaults,
            Index<Layout> setPieces,
            Index<RuleSet> ruleSets,
            Lexicon lexicon,
            Progression progression) {
        this(
                species,
                backgrounds,
                gods,
                spells,
                abilities,
                statuses,
                brands,
                clouds,
                traps,
                monsters,
                items,
                haunts,
                branches,
                ghostVaults,
                setPieces,
                ruleSets,
                lexicon,
                progression,
                List.of(),
                new Index<>(List.of()),
                new Index<>(List.of()),
                new Index<>(List.of()),
                new Index<>(List.of()),
                new Index<>(List.of()));
    }

    public Talent talent(String id) {
        return spells.has(id) ? spells.get(id) : abilities.get(id);
    }

    /** How many keys open a branch to a hero under these vows. */
    public int keysNeeded(Branch branch, List<String> vowIds) {
        return branch.keysNeeded() == 0
                ? 0
                : branch.keysNeeded()
                        + vowIds.stream()
                                .mapToInt(id -> vows().get(id).extraKeys())
                                .sum();
    }

    public Branch branch(Place place) {
        return branches.get(place.branch());
    }

    /** The branch that entering this one closes, whichever of the two names the other. */
    public Optional<Branch> rivalOf(Branch branch) {
        return branches.find(branch.rival())
                .or(() -> branches.all().stream()
                        .filter(other -> branch.id().equals(other.rival()))
                        .findFirst());
    }

    public Place start() {
        return branches.all().get(0).place(1);
    }

    public List<Place> places() {
        return branches.all().stream()
                .flatMap(branch -> branch.places().stream())
                .toList();
    }

    /** The place that a person meant by "D:5", "d-5", "Dungeon 5" or "temple". */
    public Optional<Place> findPlace(String spelling) {
        String wanted = squash(spelling);
        for (Branch branch : branches.all()) {
            for (Place place : branch.places()) {
                for (String name : List.of(squash(branch.id()), squash(branch.name()))) {
                    if (wanted.equals(name + place.number()) || (branch.floors() == 1 && wanted.equals(name))) {
                        return Optional.of(place);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static String squash(String spelling) {
        return Ids.normalise(spelling).replace("-", "").replace(":", "");
    }

    /** The pool that a floor's bones belong to: {@code D-5}, or {@code Gehenna}. */
    public String pool(Place place) {
        return branch(place).pooled() ? place.branch() : place.toString().replace(':', '-');
    }

    public int danger(Place place) {
        return branch(place).danger().get(place.number() - 1);
    }

    public ItemKind gold() {
        return items.all().stream()
                .filter(kind -> kind.category() == ItemCategory.GOLD)
                .findFirst()
                .orElseThrow();
    }
}
