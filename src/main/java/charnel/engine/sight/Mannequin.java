package charnel.engine.sight;

import charnel.chance.Rng;
import charnel.content.Attack;
import charnel.content.ItemKind;
import charnel.content.Slot;
import charnel.content.Stat;
import charnel.content.Stats;
import charnel.engine.measure.Arms;
import charnel.engine.measure.Gear;
import charnel.engine.measure.Situation;
import charnel.engine.measure.Spellcraft;
import charnel.engine.world.Actor;
import charnel.engine.world.Hero;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.engine.world.World;
import charnel.protocol.Fitting;
import charnel.protocol.ItemView;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A copy of the hero on which an item is tried, so that the real rules give the figures and the game is untouched. */
final class Mannequin {
    private final Situation copy;

    private Mannequin(Situation now) {
        Hero real = now.hero;
        Hero hero = new Hero(new Actor(Actor.HERO_KIND, real.body.pos, 1));
        hero.body.id = Actor.HERO_ID;
        hero.xl = real.xl;
        hero.god = real.god;
        hero.pietyTenths = real.pietyTenths;
        hero.skills.putAll(real.skills);
        hero.spells.putAll(real.spells);
        for (Slot slot : Slot.values()) {
            for (char letter : real.pack.lettersIn(slot)) {
                hero.pack.add(letter, real.pack.get(letter));
                hero.pack.equip(letter, slot);
            }
        }
        copy = new Situation(
                now.catalogue, new World(now.world.setup, now.world.atlas, hero, new Rng(0), now.world.place));
    }

    /** Nothing for what is in use or cannot be, or where the player would have to choose what comes off. */
    static Optional<Fitting> tryOn(Situation now, ItemView item) {
        ItemKind kind = item.kind();
        Slot slot = kind == null ? null : kind.slot();
        if (kind == null
                || slot == null
                || item.equipped()
                || now.species().cannotWear().contains(slot)) {
            return Optional.empty();
        }
        return new Mannequin(now).wear(asKnown(item, kind), slot);
    }

    private static Item asKnown(ItemView view, ItemKind kind) {
        Stats powers = view.stats();
        for (Map.Entry<Stat, Integer> own : kind.stats().asMap().entrySet()) {
            powers = powers.plus(own.getKey(), -own.getValue());
        }
        return Item.of(kind, 1).withPlus(view.plus()).withCurse(view.cursed()).asArtefact("", powers);
    }

    private Optional<Fitting> wear(Item item, Slot slot) {
        Fitting.Figures before = figures();
        Pack pack = copy.hero.pack;
        char letter = pack.letterFor(item, false).orElseThrow();
        pack.add(letter, item);
        List<Character> displaced = Gear.inTheWay(copy, letter, slot);
        if (slot.capacity() > 1 && !displaced.isEmpty()) {
            return Optional.empty();
        }
        displaced.forEach(pack::unequip);
        pack.equip(letter, slot);
        copy.hero.changed();
        return Optional.of(new Fitting(before, figures()));
    }

    private Fitting.Figures figures() {
        Stats stats = copy.stats(copy.hero.body);
        Arms arms = Arms.of(copy, copy.hero.body);
        return new Fitting.Figures(
                stats.get(Stat.AC),
                stats.get(Stat.EV),
                stats.get(Stat.BLOCK),
                arms.blows().stream().mapToInt(Attack::damage).sum(),
                arms.delay(),
                copy.hero.spells.keySet().stream()
                        .mapToInt(id ->
                                Spellcraft.failure(copy, copy.catalogue.spells().get(id)))
                        .max()
                        .orElse(0));
    }
}
