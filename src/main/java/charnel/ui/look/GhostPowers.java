package charnel.ui.look;

import charnel.bones.DeadHero;
import charnel.bones.Inherited;
import charnel.content.creature.MonsterKind;
import charnel.content.dead.Bequest;
import charnel.content.dead.Style;
import charnel.content.power.Talent;
import charnel.ghost.Ghost;
import charnel.ghost.GhostBody;
import charnel.ghost.GhostFactory;
import charnel.ghost.Weapons;
import charnel.protocol.GhostView;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.sheet.BequestNames;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a ghost fights. Its style and weapon are plain to see; the rest shows once used, or once its morgue is read. */
final class GhostPowers {
    private final View view;
    private final GhostView seen;
    private final Ghost ghost;
    private final MonsterKind known;
    private final Map<String, String> odds = new HashMap<>();

    /** For one that waits, or is out of sight. */
    GhostPowers(View view, GhostView seen) {
        this.view = view;
        this.seen = seen;
        ghost = new GhostFactory(view.catalogue()).build(seen.departed());
        MonsterKind whole = view.ruleSet().lives() ? GhostBody.asLived(ghost, List.of()) : GhostBody.of(ghost);
        known = seen.studied() ? whole : GhostBody.asKnown(whole, List.of());
    }

    /** For one in sight, with the odds of each power against the hero. */
    GhostPowers(View view, GhostView seen, MonsterView monster) {
        this.view = view;
        this.seen = seen;
        ghost = new GhostFactory(view.catalogue()).build(seen.departed());
        known = monster.kind();
        view.forecast(monster.id())
                .talents()
                .forEach(menace -> odds.put(menace.talent().id(), Odds.phrase(menace.odds())));
    }

    Page body() {
        String brand = view.catalogue()
                .brands()
                .find(known.attacks().get(0).brand())
                .map(found -> " (" + found.name() + ")")
                .orElse("");
        return new Page()
                .field(
                        "Body",
                        ghost.maxHp() + " HP, AC " + ghost.ac() + ", EV " + ghost.ev() + ", damage " + ghost.damage()
                                + brand + ".");
    }

    Page fields() {
        Page page = new Page();
        if (view.ruleSet().lives()) {
            page.field("Manner", manner());
        }
        page.field("Powers", powers());
        list(
                page,
                "Regrets",
                known.carries().stream()
                        .map(id -> English.a(view.catalogue().items().get(id).name()))
                        .toList());
        list(page, "Inherited", inherited());
        return page;
    }

    private static void list(Page page, String label, List<String> things) {
        if (!things.isEmpty()) {
            page.field(label, English.capitalise(English.list(things)) + ".");
        }
    }

    private String manner() {
        Style style = ghost.manner().style();
        DeadHero.Weapon weapon = seen.departed().bones().hero().weapon();
        // The weapon's full name would give its brand away.
        String arms = weapon == null
                ? "no weapon"
                : Weapons.kindOf(weapon, view.catalogue())
                        .map(kind -> English.a(kind.name()))
                        .orElse("a weapon");
        int range = known.attacks().get(0).range();
        return English.capitalise(style.id()) + " with " + arms + (range > 1 ? " (range " + range + ")" : "") + ": it "
                + style.habit() + ".";
    }

    private Text powers() {
        List<String> powers = known.talents().stream()
                .distinct()
                .map(view.catalogue()::talent)
                .map(this::power)
                .toList();
        Text text = Text.withNumbers(powers.isEmpty() ? "" : English.list(powers) + ". ");
        if (seen.studied()) {
            return powers.isEmpty() ? Text.of("It kept no spells.") : text;
        }
        String secrets = view.ruleSet().lives() ? "Moves, spells and items are" : "Any spells or brand are";
        return text.and(powers.isEmpty() ? secrets : "More may be")
                .and(" hidden until you read its morgue (")
                .and("m", Ink.KEY)
                .and(").");
    }

    private String power(Talent talent) {
        String notes = Stream.of(known.isAnnounced(talent) ? "announced" : "", odds.getOrDefault(talent.id(), ""))
                .filter(note -> !note.isEmpty())
                .collect(Collectors.joining(", "));
        return talent.name() + (notes.isEmpty() ? "" : " (" + notes + ")");
    }

    private List<String> inherited() {
        return seen.departed().bones().lived().bequests().stream()
                .filter(held -> view.ruleSet().lives() && (seen.studied() || isShown(held)))
                .map(held -> BequestNames.of(view.catalogue(), held) + " from " + held.giver())
                .toList();
    }

    private boolean isShown(Inherited held) {
        return Stream.concat(
                        Stream.ofNullable(held.spell()),
                        view.catalogue().bequests().find(held.bequest()).map(Bequest::ability).stream())
                .anyMatch(known.talents()::contains);
    }
}
