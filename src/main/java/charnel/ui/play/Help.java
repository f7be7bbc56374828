package charnel.ui.play;

import charnel.content.Catalogue;
import charnel.content.basic.Colour;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Terrain;
import charnel.ghost.Ghost;
import charnel.protocol.HeroView;
import charnel.protocol.Landmark;
import charnel.text.Ids;
import charnel.text.Spelt;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Symbol;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.hud.Glyphs;
import charnel.ui.options.Action;
import charnel.ui.options.HintLog;
import charnel.ui.options.Keymap;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Screen;
import charnel.ui.screen.ScreenStack;
import charnel.ui.search.LookUp;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** The keys as they are bound, the map's glyphs, and the dead, each on one screen. */
public record Help(ScreenStack screens, Keymap keys, HintLog hints, Catalogue catalogue, List<String> vows) {
    private static final int COLUMN = 26;

    public void open() {
        screens.push(screen("Keys", keysPage()));
    }

    private Screen screen(String title, Page page) {
        FooterKeys offers = new FooterKeys()
                .add('?', "keys", () -> screens.replace(screen("Keys", keysPage())))
                .add(
                        's',
                        "more",
                        () -> screens.replace(screen("More keys", new ShortcutHelp(keys, screens.keys()).page())))
                .add('m', "map", () -> screens.replace(screen("The map", legend())))
                .add('d', "the dead", () -> screens.replace(screen("The dead", story())))
                .add(
                        'i',
                        "items",
                        () -> screens.replace(screen("Items, targets and orders", new PackHelp(keys).page())))
                .add('/', "look up", new LookUp(screens, catalogue)::open)
                .add('h', hints.isOn() ? "hints off" : "hints on", () -> {
                    hints.toggle();
                    screens.replace(screen(title, page));
                })
                .add(Key.ESCAPE, "back", screens::pop)
                .or(Key.ENTER);
        return new Pager(screens, Text.of(title, Ink.STRONG), page, offers);
    }

    private Page keysPage() {
        Page second = new Page().beside(itemKeys(), COLUMN, otherKeys());
        return new Page().beside(mainKeys(), COLUMN, second);
    }

    private Page mainKeys() {
        Page page = new Page(COLUMN)
                .add("Move and attack", Ink.LABEL)
                .add(names(Action.NORTH_WEST, Action.NORTH, Action.NORTH_EAST).and("or the arrows or"))
                .add(names(Action.WEST, Action.WAIT, Action.EAST).and("the number pad;"))
                .add(names(Action.SOUTH_WEST, Action.SOUTH, Action.SOUTH_EAST).and("Shift runs"));
        key(page, "explore", Action.EXPLORE);
        key(page, "fight the nearest", Action.FIGHT);
        key(page, "fire, or recast", Action.FIRE);
        key(page, "autofire, repeat", Action.AUTOFIRE, Action.REPEAT);
        key(page, "wait a turn", Action.WAIT);
        key(page, "rest", Action.REST);
        key(page, "close a door", Action.CLOSE_DOOR);
        page.gap().add("Travel and look", Ink.LABEL);
        key(page, "stairs, or to them", Action.GO_UP, Action.GO_DOWN);
        key(page, "use altar or shop", Action.GO_DOWN);
        key(page, "go to a floor", Action.GO_TO);
        key(page, "run for a portal", Action.PORTAL);
        key(page, "level map", Action.LEVEL_MAP);
        key(page, "places found", Action.OVERVIEW);
        key(page, "examine", Action.EXAMINE);
        key(page, "list all in view", Action.LIST_VIEW);
        return page;
    }

    private Page itemKeys() {
        Page page = new Page(COLUMN).add("Items", Ink.LABEL);
        key(page, "inventory", Action.INVENTORY);
        key(page, "pick up, drop", Action.GET, Action.DROP);
        key(page, "quaff a potion", Action.QUAFF);
        key(page, "read a scroll", Action.READ);
        key(page, "evoke a wand", Action.EVOKE);
        key(page, "wield", Action.WIELD);
        key(page, "armour on, off", Action.WEAR, Action.TAKE_OFF);
        key(page, "jewellery on, off", Action.PUT_ON, Action.REMOVE);
        key(page, "swap weapons", Action.SWAP_WEAPONS);
        key(page, "inscribe, reletter", Action.INSCRIBE, Action.ADJUST);
        key(page, "pick-up off, on", Action.AUTO_PICK_UP);
        key(page, "known items", Action.KNOWN_ITEMS);
        page.gap().add("Magic", Ink.LABEL);
        key(page, "cast", Action.CAST);
        key(page, "spells; forget one", Action.SPELLS);
        key(page, "memorise", Action.MEMORISE);
        key(page, "abilities", Action.ABILITIES);
        key(page, "your god", Action.GOD);
        key(page, "orders, shout", Action.ORDERS);
        return page;
    }

    private Page otherKeys() {
        Page page = new Page(COLUMN).add("Yourself", Ink.LABEL);
        key(page, "overview", Action.CHARACTER);
        key(page, "skills", Action.SKILLS);
        page.gap().add("Find", Ink.LABEL);
        key(page, "search all seen", Action.SEARCH);
        key(page, "set a waypoint", Action.WAYPOINT);
        key(page, "shopping list", Action.SHOPPING_LIST);
        key(page, "look up a name", Action.LOOK_UP);
        page.gap().add("The dead", Ink.LABEL);
        key(page, "speak, bury, watch", Action.DIG);
        key(page, "graveyard", Action.GRAVEYARD);
        page.gap().add("The game", Ink.LABEL);
        key(page, "earlier messages", Action.MESSAGES);
        key(page, "write a dump now", Action.DUMP);
        key(page, "save and exit", Action.SAVE);
        key(page, "abandon the hero", Action.ABANDON);
        key(page, "wizard command", Action.WIZARD);
        return page.hanging(Text.of("Esc", Ink.KEY).tab(7), Text.of("always cancels"));
    }

    private void key(Page page, String label, Action... actions) {
        page.hanging(names(actions), Text.of(label));
    }

    private Text names(Action... actions) {
        return Text.of(Arrays.stream(actions).map(keys::name).collect(Collectors.joining(" ")) + " ", Ink.KEY)
                .tab(7);
    }

    private static Page legend() {
        List<Text> ground = Arrays.stream(Terrain.values())
                .filter(terrain -> terrain != Terrain.UNSEEN)
                .map(terrain -> Glyphs.mark(Glyphs.of(terrain), Glyphs.ink(terrain, Colour.BROWN, Colour.GREY))
                        .and(terrain.label()))
                .toList();
        Page left = new Page(COLUMN);
        Page middle = new Page(COLUMN);
        for (int index = 0; index < ground.size(); index++) {
            (2 * index < ground.size() ? left : middle).add(ground.get(index));
        }
        Page things = new Page(COLUMN)
                .add(Glyphs.mark(HeroView.GLYPH, Ink.STRONG).and("you"))
                .add(Glyphs.mark(Ghost.GLYPH, Ink.GHOSTLY).and("a ghost or a haunt"))
                .add(Glyphs.mark('g', Ink.GOOD).and("other letters: monsters"))
                .add(Glyphs.mark('g', Ink.GOOD.reversed()).and("an ally"))
                .add(Glyphs.mark(Landmark.REMAINS_GLYPH, Ink.STRONG).and("remains; red: corpse"))
                .add(Glyphs.mark(Landmark.STAIN_GLYPH, Ink.of(Colour.RED)).and("a stain: a hero died"))
                .add(Glyphs.mark(Glyphs.MARK, Glyphs.MARKED).and("a move will land here"))
                .add(Glyphs.mark(Glyphs.UNSEEN, Glyphs.SENSED).and("something unseen"))
                .add(Glyphs.mark(Symbol.FLOOR.code(), Glyphs.GOAL).and("where a wish leads"))
                .add(Glyphs.mark(Symbol.CLOUD.code(), Ink.BAD).and("a cloud"));
        Arrays.stream(ItemCategory.values())
                .collect(Collectors.groupingBy(
                        ItemCategory::glyph,
                        LinkedHashMap::new,
                        Collectors.mapping(Ids::of, Collectors.joining(" or "))))
                .forEach(
                        (glyph, names) -> things.add(Glyphs.mark(glyph, Ink.KEY).and(names)));
        return new Page()
                .beside(things, COLUMN, new Page().beside(left, COLUMN, middle))
                .gap()
                .add("What is out of sight is drawn dim, as you remember it.");
    }

    private Page story() {
        String key = keys.name(Action.DIG);
        int keysNeeded = catalogue.branches().all().stream()
                .mapToInt(branch -> catalogue.keysNeeded(branch, vows))
                .max()
                .orElse(0);
        return new Page()
                .field(
                        "Your task",
                        "Each Hell has a key. Take " + Spelt.count(keysNeeded, "key")
                                + ", open the last door, and beat the Keeper: the ghost of whoever won last.")
                .gap()
                .field(
                        "Ghosts",
                        "Die below the first floors, and your ghost waits there for your next hero. It fights as you did, but only if called out. "
                                + keys.name(Action.OVERVIEW)
                                + " lists who waits. Others are found sealed behind glass, or on a floor that has come back, killer and all.")
                .gap()
                .field(
                        "Wishes",
                        key + " speaks with a ghost. Grant its wish, and it rests for good and offers three bequests.")
                .gap()
                .field(
                        "Haunts",
                        "A beaten ghost rises as a haunt, which no weapon touches. Bury it (" + key
                                + "), and it offers two bequests. A slab earns none.")
                .gap()
                .field(
                        "Bequests",
                        "A power from its life, with a burden. You hold three, for this game. "
                                + keys.name(Action.ABILITIES) + " uses them, and " + keys.name(Action.CHARACTER)
                                + " lists them. A ghost has nothing for a hero five levels above it.")
                .gap()
                .field("Stains", "Someone died there. Stand on one, and " + key + " shows how.");
    }
}
