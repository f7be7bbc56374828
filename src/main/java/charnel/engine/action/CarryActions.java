package charnel.engine.action;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.creature.Deed;
import charnel.engine.action.Outcome.Refused;
import charnel.engine.measure.ItemNames;
import charnel.engine.measure.PricesAndPoints;
import charnel.engine.rules.Burials;
import charnel.engine.rules.Identification;
import charnel.engine.rules.Piety;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Encounter;
import charnel.engine.world.Hero;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.engine.world.Piles;
import charnel.engine.world.Shop;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import java.util.List;

/** Picking up, dropping and buying. */
final class CarryActions {
    private static final int STOOP = 5;
    private static final int NAMED_IN_A_PILE = 3;
    private static final Outcome FULL = new Refused("You can carry no more. Drop something first.");

    static final Outcome NOT_CARRIED = new Refused("You carry nothing under that letter.");

    private CarryActions() {}

    static Outcome pickUp(PlayContext play, int index) {
        Pos pos = play.hero.body.pos;
        List<Item> pile = play.level().items.at(pos);
        if (index < 0 || index >= pile.size()) {
            return new Refused(pile.isEmpty() ? "There is nothing here." : "There is no such item here.");
        }
        if (!fits(play, pile.get(index))) {
            return FULL;
        }
        receive(play, play.level().items.take(pos, index));
        return new Outcome.Took(STOOP);
    }

    static Outcome drop(PlayContext play, Command.Drop command) {
        Pack pack = play.hero.pack;
        char letter = command.letter();
        if (pack.find(letter).isEmpty()) {
            return NOT_CARRIED;
        }
        Outcome outcome = pack.isEquipped(letter) ? EquipActions.unequip(play, letter) : new Outcome.Took(STOOP);
        if (outcome instanceof Outcome.Took) {
            Item item = pack.take(letter, command.outOf(pack.get(letter).count()));
            Placement.drop(play, play.hero.body.pos, item);
            play.log.say(Tone.PLAIN, "You drop " + ItemNames.of(play, item) + ".");
        }
        return outcome;
    }

    static Outcome buy(PlayContext play, int index) {
        Pos pos = play.hero.body.pos;
        Shop shop = play.level().shops.get(pos);
        if (shop == null || index < 0 || index >= shop.wares().size()) {
            return new Refused(shop == null ? "There is no shop here." : "That is not for sale.");
        }
        Item item = shop.wares().get(index);
        int price = PricesAndPoints.price(play, shop, item);
        if (price > play.hero.gold) {
            return new Refused("That costs " + price + " gold, and you have " + play.hero.gold + ".");
        }
        if (!fits(play, item)) {
            return FULL;
        }
        play.hero.gold -= price;
        play.level().shops.put(pos, shop.without(index));
        Identification.discover(play, play.kind(item));
        play.log.say(Tone.PLAIN, "You pay " + price + " gold.");
        for (int hundreds = price / 100; hundreds > 0; hundreds--) {
            Piety.did(play, Deed.SPEND_GOLD);
        }
        receive(play, item.identified());
        return Outcome.FREE;
    }

    static void lookDown(PlayContext play) {
        readStain(play);
        Pos pos = play.hero.body.pos;
        Piles piles = play.level().items;
        for (int index = piles.at(pos).size() - 1; index >= 0; index--) {
            ItemCategory category = play.kind(piles.at(pos).get(index)).category();
            if (category == ItemCategory.GOLD || category == ItemCategory.KEY) {
                receive(play, piles.take(pos, index));
            }
        }
        List<Item> pile = piles.at(pos);
        if (!pile.isEmpty()) {
            List<String> names =
                    pile.stream().map(item -> ItemNames.of(play, item)).toList();
            String seen = pile.size() > NAMED_IN_A_PILE ? English.count(pile.size(), "item") : English.list(names);
            play.log.say(Tone.PLAIN, "You see here " + seen + ".");
        }
    }

    /** Hands the hero an item, or lays it at their feet if the pack is full. */
    static void give(PlayContext play, Item item) {
        if (fits(play, item)) {
            receive(play, item);
        } else {
            Placement.drop(play, play.hero.body.pos, item);
            play.log.say(Tone.NEWS, "Your pack is full, so it lies at your feet.");
        }
    }

    private static void readStain(PlayContext play) {
        play.dead
                .stain(play.level().stains.get(play.hero.body.pos))
                .ifPresent(dead -> play.log.say(
                        Tone.PLAIN,
                        dead.name() + (dead.bones().origin() == null ? " died here" : " came to lie here")
                                + ", killed by " + dead.bones().killer() + "."
                                + dead.epitaph()
                                        .map(words -> " \"" + words + "\"")
                                        .orElse("")));
    }

    static boolean fits(PlayContext play, Item item) {
        ItemCategory category = play.kind(item).category();
        return !category.takesALetter()
                || play.hero.pack.letterFor(item, category.stacks()).isPresent();
    }

    /** Gives the hero an item that {@link #fits}. */
    static void receive(PlayContext play, Item found) {
        Item item = claim(play, found);
        ItemKind kind = play.kind(item);
        Hero hero = play.hero;
        switch (kind.category()) {
            case GOLD -> {
                hero.gold += item.count();
                play.log.say(Tone.PLAIN, "You pick up " + item.count() + " gold.");
            }
            case KEY -> takeKey(play, kind);
            case BOOK -> {
                play.log.say(Tone.PLAIN, "You pick up the " + kind.name() + ".");
                Identification.addToLibrary(play, kind.spells());
            }
            default -> {
                char letter =
                        hero.pack.letterFor(item, kind.category().stacks()).orElseThrow();
                hero.pack.add(letter, item);
                play.log.say(
                        Tone.PLAIN, "You now have " + ItemNames.of(play, hero.pack.get(letter)) + " (" + letter + ").");
            }
        }
    }

    private static void takeKey(PlayContext play, ItemKind key) {
        if (!play.hero.keys.contains(key.id())) {
            play.hero.keys.add(key.id());
        }
        play.log.say(Tone.GOOD, "You take the " + key.name() + "!");
        play.log.note("Took the " + key.name());
    }

    /** A belonging that is taken is gone from its bones for good. */
    private static Item claim(PlayContext play, Item item) {
        Item.Origin origin = item.origin();
        Encounter owner = origin == null ? null : play.world.encounters.get(origin.bonesId());
        if (origin != null && owner != null) {
            Burials.noteTaken(play, owner, origin.index());
        }
        return item.withOrigin(null);
    }
}
