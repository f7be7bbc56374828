package charnel.engine.measure;

import charnel.bones.Inherited;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.dead.Bequest;
import charnel.content.dead.Burden;
import charnel.content.power.Power;
import charnel.content.power.Talent;
import charnel.content.power.Trigger;
import charnel.engine.world.Item;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What the hero's bequests, and the burdens that came with them, give them now. */
public final class Inheritance {

    private Inheritance() {}

    static Stats stats(GameState now) {
        return now.hero.bequests.isEmpty()
                ? Stats.NONE
                : Stream.concat(inForce(now).map(Bequest::stats), burdens(now).map(Burden::stats))
                        .reduce(Stats.NONE, Stats::plus);
    }

    public static List<Trigger> triggers(GameState now) {
        return now.hero.bequests.isEmpty()
                ? List.of()
                : Stream.concat(
                                inForce(now).map(Bequest::triggers),
                                burdens(now).map(Burden::triggers))
                        .flatMap(List::stream)
                        .toList();
    }

    /** The ids of the abilities and spells that it gives. */
    static Stream<String> talents(GameState now) {
        return Stream.concat(
                        inForce(now).map(Bequest::ability),
                        now.hero.bequests.stream().map(Inherited::spell))
                .filter(Objects::nonNull);
    }

    /** The bequest whose ability has this power. */
    public static Optional<Inherited> behind(GameState now, Power power) {
        return now.hero.bequests.stream()
                .filter(held -> now.catalogue
                        .bequests()
                        .find(held.bequest())
                        .flatMap(bequest -> now.catalogue.abilities().find(bequest.ability()))
                        .filter(ability -> ability.power().equals(power))
                        .isPresent())
                .findFirst();
    }

    /** Whether a spell would be cast by the gift of the dead. One that is also memorised is cast as usual between times. */
    public static boolean isGift(GameState now, Talent talent) {
        return !now.hero.bequests.isEmpty()
                && now.hero.bequests.stream().anyMatch(held -> talent.id().equals(held.spell()))
                && (!now.hero.spells.containsKey(talent.id())
                        || now.hero.body.cooldowns.getOrDefault(talent.id(), 0L) <= now.world.time);
    }

    public static boolean isHeirloom(GameState now, Item item) {
        return item.artefact() != null && now.hero.bequests.stream().anyMatch(held -> isHeirloom(held, item));
    }

    /** What an item gains by being the hero's heirloom; 0 for any other. */
    static int heirloomPlus(GameState now, Item item) {
        return isHeirloom(now, item) ? Bequest.heirloomPlus(now.hero.xl) : 0;
    }

    private static boolean isHeirloom(Inherited held, Item item) {
        return item.kind().equals(held.item()) && held.artefactName().equals(item.artefact());
    }

    /** An heirloom's rule holds only while it is wielded. One of bare hands has no weapon, and always holds. */
    private static Stream<Bequest> inForce(GameState now) {
        return now.hero.bequests.stream()
                .filter(held -> held.item() == null
                        || now.hero
                                .pack
                                .in(Slot.WEAPON)
                                .filter(item -> isHeirloom(held, item))
                                .isPresent())
                .flatMap(held -> now.catalogue.bequests().find(held.bequest()).stream());
    }

    private static Stream<Burden> burdens(GameState now) {
        return now.hero.bequests.stream()
                .filter(held -> !StatTotals.bonds(now).has(Stat.UNBURDENED)
                        && now.hero.pack.equipment().stream()
                                .noneMatch(item -> now.kind(item).stats().has(Stat.UNBURDENED)))
                .map(Inherited::burden)
                .distinct()
                .flatMap(id -> now.catalogue.burdens().find(id).stream());
    }
}
