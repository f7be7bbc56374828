package charnel.ui.hud;

import charnel.bones.Inherited;
import charnel.content.ItemKind;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import java.util.Optional;

/** Tells which carried weapons are bequests. */
public final class Heirlooms {
    private Heirlooms() {}

    /** The held bequest that an item is, if it is one. */
    public static Optional<Inherited> behind(HeroView hero, ItemView item) {
        ItemKind kind = item.kind();
        return hero.bequests().stream()
                .filter(held -> item.artefact()
                        && kind != null
                        && kind.id().equals(held.item())
                        && item.name().contains(held.founder()))
                .findFirst();
    }
}
