package charnel.engine.world;

import charnel.content.ItemKind;
import charnel.content.basic.Stats;
import charnel.text.Clean;
import org.jspecify.annotations.Nullable;

/**
 * An item, or a stack of them.
 *
 * @param artefact an artefact's own name, and {@code stats} its powers
 * @param known the hero knows its enchantment, brand, powers and curse
 * @param origin whose belonging it is, until a hero takes it
 * @param inscription the player's own words on it
 */
public record Item(
        String kind,
        int count,
        int plus,
        @Nullable String brand,
        int charges,
        @Nullable String artefact,
        Stats stats,
        boolean cursed,
        boolean known,
        @Nullable Origin origin,
        @Nullable String inscription) {
    public Item {
        inscription = inscription == null || inscription.isEmpty() ? null : Clean.line(inscription);
    }
    /** Which bones an item belongs to, and its index among their belongings. */
    public record Origin(String bonesId, int index) {}

    /** A plain one, fully charged. A fixed artefact comes as it always is, and is known at sight. */
    public static Item of(ItemKind kind, int count) {
        ItemKind.Fixed fixed = kind.fixed();
        return fixed == null
                ? new Item(kind.id(), count, 0, null, kind.charges(), null, Stats.NONE, false, false, null, null)
                : new Item(kind.id(), 1, fixed.plus(), fixed.brand(), 0, "", Stats.NONE, false, true, null, null);
    }

    public Item withCount(int value) {
        return new Item(kind, value, plus, brand, charges, artefact, stats, cursed, known, origin, inscription);
    }

    public Item withPlus(int value) {
        return new Item(kind, count, value, brand, charges, artefact, stats, cursed, known, origin, inscription);
    }

    public Item withBrand(@Nullable String value) {
        return new Item(kind, count, plus, value, charges, artefact, stats, cursed, known, origin, inscription);
    }

    public Item withCharges(int value) {
        return new Item(kind, count, plus, brand, value, artefact, stats, cursed, known, origin, inscription);
    }

    public Item withCurse(boolean value) {
        return new Item(kind, count, plus, brand, charges, artefact, stats, value, known, origin, inscription);
    }

    public Item withOrigin(@Nullable Origin value) {
        return new Item(kind, count, plus, brand, charges, artefact, stats, cursed, known, value, inscription);
    }

    public Item withInscription(@Nullable String value) {
        return new Item(kind, count, plus, brand, charges, artefact, stats, cursed, known, origin, value);
    }

    public Item asArtefact(String name, Stats powers) {
        return new Item(kind, count, plus, brand, charges, name, powers, cursed, known, origin, inscription);
    }

    public Item identified() {
        return new Item(kind, count, plus, brand, charges, artefact, stats, cursed, true, origin, inscription);
    }

    public boolean belongsTo(String bonesId) {
        return origin != null && origin.bonesId().equals(bonesId);
    }
}
