package charnel.sheet.describe;

import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.power.Brand;
import charnel.content.power.Power;
import charnel.protocol.GearComparison;
import charnel.protocol.ItemView;
import charnel.text.English;
import charnel.text.Ids;
import java.util.List;
import java.util.Optional;

/** Describes an item, as far as the player knows it. */
record ItemWords(Catalogue catalogue, PowerWords powers) {
    List<String> item(ItemView item) {
        Paragraphs text = new Paragraphs();
        ItemKind kind = item.kind();
        if (kind == null) {
            text.line("You do not know what this " + Ids.of(item.category()) + " does. "
                    + (item.category().isEquipment() ? "Wearing" : "Using")
                    + " it would tell you, and so would identifying it.");
        } else {
            text.line(kind.description())
                    .paragraph()
                    .lines(equipment(item, kind))
                    .lines(use(item, kind))
                    .lines(spells(kind));
        }
        return text.paragraph().lines(standing(item)).done();
    }

    static Optional<String> comparison(GearComparison.Figures before, GearComparison.Figures after) {
        List<String> changes = new Paragraphs()
                .lineIf(before.ac() != after.ac(), "AC " + before.ac() + " to " + after.ac())
                .lineIf(before.ev() != after.ev(), "EV " + before.ev() + " to " + after.ev())
                .lineIf(before.block() != after.block(), "block " + before.block() + "% to " + after.block() + "%")
                .lineIf(
                        before.maxDamage() != after.maxDamage(),
                        "most damage " + before.maxDamage() + " to " + after.maxDamage())
                .lineIf(
                        before.delay() != after.delay(),
                        "delay " + Paragraphs.tenths(before.delay()) + " to " + Paragraphs.tenths(after.delay()))
                .lineIf(
                        before.failure() != after.failure(),
                        "worst spell failure " + before.failure() + "% to " + after.failure() + "%")
                .done();
        return changes.isEmpty() ? Optional.empty() : Optional.of("On you: " + String.join(", ", changes) + ".");
    }

    private List<String> equipment(ItemView item, ItemKind kind) {
        Paragraphs text = new Paragraphs();
        ItemKind.Weapon weapon = kind.weapon();
        if (weapon != null) {
            text.lines(weapon(weapon, item.plus()));
        }
        text.list("When equipped", StatWords.of(item.stats()))
                .lineIf(
                        kind.category() == ItemCategory.ARMOUR && item.plus() != 0,
                        "Its enchantment gives "
                                + (kind.slot() == Slot.SHIELD
                                        ? "block " + English.signed(2 * item.plus()) + "%."
                                        : "AC " + English.signed(item.plus()) + "."))
                .lineIf(
                        kind.category() == ItemCategory.ARMOUR && kind.stats().has(Stat.AC),
                        "Its AC grows with the Armour skill.")
                .lineIf(kind.slot() == Slot.SHIELD, "Its block grows with the Shields skill.")
                .lineIf(
                        kind.encumbrance() > 0,
                        "Encumbrance " + kind.encumbrance() + ", which hampers dodging, stealth and spells.");
        Brand brand = item.brand();
        if (brand != null) {
            text.paragraph()
                    .line(English.capitalise(brand.name()) + ". " + brand.description())
                    .lines(powers.brand(brand, item.potency()));
        }
        return text.paragraph()
                .lines(new TriggerWords(powers).forHero(kind.triggers(), item.potency()))
                .done();
    }

    private static List<String> weapon(ItemKind.Weapon weapon, int plus) {
        int quickest = Math.min(weapon.delay(), Math.max(5, weapon.delay() / 2));
        return new Paragraphs()
                .line(weapon.skill().title() + ", " + (weapon.twoHanded() ? "two-handed" : "one-handed")
                        + ". Base damage " + weapon.damage() + ", accuracy " + English.signed(weapon.accuracy())
                        + (plus == 0 ? "" : ", enchanted to " + English.signed(plus)) + ".")
                .line((weapon.isLauncher() ? "A shot" : "A blow") + " takes " + Paragraphs.tenths(weapon.delay())
                        + (weapon.delay() == 10 ? " turn" : " turns") + ", falling to " + Paragraphs.tenths(quickest)
                        + " at skill " + 2 * (weapon.delay() - quickest) + ".")
                .lineIf(weapon.isLauncher(), "It shoots up to " + weapon.range() + " tiles, and needs no ammunition.")
                .done();
    }

    private List<String> use(ItemView item, ItemKind kind) {
        Power power = kind.power();
        if (power == null) {
            return List.of();
        }
        return new Paragraphs()
                .lines(powers.power(power, item.potency()))
                .paragraph()
                .lineIf(
                        kind.charges() > 0,
                        item.identified()
                                ? "Charges: " + item.charges() + " of " + kind.charges() + "."
                                : "It holds up to " + kind.charges() + " charges.")
                .lineIf(kind.charges() > 0, "Potency " + item.potency() + ", which grows with Evocations.")
                .lineIf(kind.charges() == 0 && kind.category() == ItemCategory.TOOL, "One use spends it.")
                .done();
    }

    private List<String> spells(ItemKind book) {
        return book.spells().stream()
                .map(catalogue.spells()::get)
                .map(spell -> spell.name() + " (" + PowerWords.levelAndSchools(spell) + "). " + spell.description())
                .toList();
    }

    private static List<String> standing(ItemView item) {
        return new Paragraphs()
                .lineIf(item.artefact(), "It is an artefact: there is no other like it.")
                .lineIf(item.cursed(), "It is cursed: it sticks when worn, and serves worse.")
                .lineIf(
                        !item.identified() && item.category().isEquipment(),
                        item.owner() != null && !item.suspect()
                                ? "Any enchantment or power on it is still unknown."
                                : "Any enchantment, power or curse on it is still unknown.")
                .lineIf(
                        item.owner() != null,
                        "It belonged to " + item.owner()
                                + (item.suspect()
                                                && !item.identified()
                                                && item.category().isEquipment()
                                        ? ", and the belongings of the unburied are mostly cursed."
                                        : "."))
                .lineIf(item.price() > 0, "Price: " + item.price() + " gold.")
                .done();
    }
}
