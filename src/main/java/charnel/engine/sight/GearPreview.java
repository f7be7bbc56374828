package charnel.engine.sight;

import charnel.chance.Rng;
import charnel.content.ItemKind;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.power.Attack;
import charnel.engine.measure.AttackProfile;
import charnel.engine.measure.CastingRules;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Gear;
import charnel.engine.world.Actor;
import charnel.engine.world.Hero;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.engine.world.World;
import charnel.protocol.GearComparison;
import charnel.protocol.ItemView;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A copy of the hero on which an item is tried, so that the real rules give the figures and the game is untouched. */
final class GearPreview {
    private final GameState copy;

    private GearPreview(GameState now) {
        Hero real = now.hero;
        Hero hero = new Hero(new Actor(Actor.HERO_KIND, real.body.pos, 1));
        hero.body.id = Actor.HERO_ID;
        hero.xl = real.xl;
        hero.god = real.god;
        hero.pietyTenths = real.pietyTenths;
        hero.skills.putAll(real.skills);
        hero.spells.putAll(real.spells);
        hero.bequests.addAll(real.bequests);
        for (Slot slot : Slot.values()) {
            for (char letter : real.pack.lettersIn(slot)) {
                hero.pack.add(letter, real.pack.get(letter));
                hero.pack.equip(letter, slot);
            }
        }
        copy = new GameState(
                now.catalogue, new World(now.world.setup, now.world.atlas, hero, new Rng(0), now.world.place));
    }

    /** Nothing for what is in use or cannot be, or where the player would have to choose what comes off. */
    static Optional<GearComparison> tryOn(GameState now, ItemView item) {
        ItemKind kind = item.kind();
        Slot slot = kind == null ? null : kind.slot();
        if (kind == null
                || slot == null
                || item.equipped()
                || now.species().cannotWear().contains(slot)) {
            return Optional.empty();
        }
        String artefact = now.hero.pack.find(item.letter()).map(Item::artefact).orElse("");
        return new GearPreview(now).wear(asKnown(item, kind, artefact), slot);
    }

    private static Item asKnown(ItemView view, ItemKind kind, String artefact) {
        Stats powers = view.stats();
        for (Map.Entry<Stat, Integer> own : kind.stats().asMap().entrySet()) {
            powers = powers.plus(own.getKey(), -own.getValue());
        }
        return Item.of(kind, 1).withPlus(view.plus()).withCurse(view.cursed()).asArtefact(artefact, powers);
    }

    private Optional<GearComparison> wear(Item item, Slot slot) {
        GearComparison.Figures before = figures();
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
        return Optional.of(new GearComparison(before, figures()));
    }

    private GearComparison.Figures figures() {
        Stats stats = copy.stats(copy.hero.body);
        AttackProfile arms = AttackProfile.of(copy, copy.hero.body);
        return new GearComparison.Figures(
                stats.get(Stat.AC),
                stats.get(Stat.EV),
                stats.get(Stat.BLOCK),
                arms.blows().stream().mapToInt(Attack::damage).sum(),
                arms.delay(),
                copy.hero.spells.keySet().stream()
                        .mapToInt(id -> CastingRules.failure(
                                copy, copy.catalogue.spells().get(id)))
                        .max()
                        .orElse(0));
    }
}
