package charnel.content.basic;

/** The broad sorts of item, in the order that an inventory lists them. */
public enum ItemCategory {
    WEAPON(')'),
    ARMOUR('['),
    RING('*'),
    AMULET('*'),
    WAND('/'),
    TOOL('('),
    SCROLL('?'),
    POTION('!'),
    BOOK(']'),
    KEY('('),
    GOLD('$');

    private final char glyph;

    ItemCategory(char glyph) {
        this.glyph = glyph;
    }

    public char glyph() {
        return glyph;
    }

    /** Whether its kinds go by their looks until identified. */
    public boolean isDisguised() {
        return this == POTION || this == SCROLL || this == WAND || this == RING || this == AMULET;
    }

    public boolean isEquipment() {
        return this == WEAPON || this == ARMOUR || this == RING || this == AMULET;
    }

    public boolean stacks() {
        return this == POTION || this == SCROLL || this == GOLD;
    }

    /** Whether it is carried in the pack. */
    public boolean takesALetter() {
        return this != GOLD && this != KEY && this != BOOK;
    }
}
