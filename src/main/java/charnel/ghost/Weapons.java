package charnel.ghost;

import charnel.bones.DeadHero;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the kind of weapon that bones describe. */
public final class Weapons {
    private Weapons() {}

    /** The one of that id or name, or else the one of that skill whose damage is nearest. */
    public static Optional<ItemKind> kindOf(DeadHero.Weapon held, Catalogue catalogue) {
        return nearest(held, catalogue.items().all().stream());
    }

    /** The same, but never a fixed artefact, of which there can be no second. */
    static Optional<ItemKind> ordinaryKindOf(DeadHero.Weapon held, Catalogue catalogue) {
        return nearest(held, catalogue.items().all().stream().filter(kind -> kind.fixed() == null));
    }

    private static Optional<ItemKind> nearest(DeadHero.Weapon held, Stream<ItemKind> kinds) {
        return kinds.filter(kind ->
                        kind.weapon() != null && kind.weapon().skill().id().equals(held.skill()))
                .filter(kind -> kind.frequency() > 0 || isNamed(kind, held))
                .min(Comparator.comparing((ItemKind kind) -> !isNamed(kind, held))
                        .thenComparingInt(kind ->
                                Math.abs(Objects.requireNonNull(kind.weapon()).damage() - held.baseDamage())));
    }

    private static boolean isNamed(ItemKind kind, DeadHero.Weapon held) {
        return held.item() == null
                ? kind.name().equalsIgnoreCase(held.name())
                : kind.id().equals(held.item());
    }
}
