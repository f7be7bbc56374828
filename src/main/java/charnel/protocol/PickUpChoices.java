package charnel.protocol;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the player has said, in this game, about automatic pick-up.
 *
 * @param kinds whether each known kind is wanted, by id
 * @param unknown whether the unknown kinds of each category are
 */
public record PickUpChoices(boolean off, Map<String, Boolean> kinds, Map<ItemCategory, Boolean> unknown) {
    public static final PickUpChoices NONE = new PickUpChoices(false, Map.of(), Map.of());

    /** Dead heroes' belongings are not picked up, since burying the owner first lifts their curse. */
    public boolean wants(ItemView item, Set<ItemCategory> usual) {
        return !off
                && (Inscriptions.fetches(item.inscription())
                        || (item.owner() == null && lists(item.kind(), item.category(), usual)));
    }

    /** Whether a kind is wanted while pick-up is on. With no kind, it is about the category's unknown ones. */
    public boolean lists(@Nullable ItemKind kind, ItemCategory category, Set<ItemCategory> usual) {
        Boolean chosen = kind == null ? unknown.get(category) : kinds.get(kind.id());
        return chosen == null ? usual.contains(category) : chosen;
    }
}
