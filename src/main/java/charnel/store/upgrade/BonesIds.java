package charnel.store.upgrade;

import charnel.bones.HistoryEntry;
import charnel.bones.Inherited;
import charnel.content.Alias.Sort;
import charnel.content.Aliases;
import charnel.content.basic.Place;
import charnel.store.upgrade.TreeEdits.Renaming;
import charnel.text.Ids;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every field of bones that names content. What has no successor stays, and the ghost is made without it. */
public record BonesIds(Aliases aliases) {
    /** The fields of an {@link Inherited} that name content. */
    static final Map<String, Sort> INHERITED = Map.of(
            "bequest",
            Sort.BEQUEST,
            "burden",
            Sort.BURDEN,
            "spell",
            Sort.SPELL,
            "item",
            Sort.ITEM,
            "brand",
            Sort.BRAND);

    /** Applies the aliases to all the bones inside another file. */
    public void renameWithin(JsonNode file) {
        EmbeddedBones.each(file, this::rename);
    }

    public void rename(ObjectNode bones) {
        if (aliases.catalogue().aliases().isEmpty()) {
            return;
        }
        TreeEdits tree = new TreeEdits(bones);
        tree.ids("place", place -> aliases.place(place).map(Place::toString).or(() -> Optional.of(place)));
        tree.ids("hero.species", successor(Sort.SPECIES));
        tree.ids("hero.background", successor(Sort.BACKGROUND));
        tree.ids("hero.god", successor(Sort.GOD));
        tree.ids("hero.weapon.brand", successor(Sort.BRAND));
        tree.ids("hero.weapon.item", successor(Sort.ITEM));
        tree.at("hero.spells.*").forEach(this::spell);
        for (String belonging : List.of("belongings.*", "level.items.*.item")) {
            tree.ids(belonging + ".item", successor(Sort.ITEM));
            tree.ids(belonging + ".brand", successor(Sort.BRAND));
        }
        tree.ids("level.monsters.*.monster", successor(Sort.MONSTER));
        tree.ids("level.vault.layout", successor(Sort.GHOST_VAULT));
        // Altars and stairs are made anew when a floor returns, so only traps matter.
        tree.ids("level.features.*.subject", successor(Sort.TRAP));
        tree.ids("life.slayer.monster", successor(Sort.MONSTER));
        INHERITED.forEach((field, sort) -> tree.ids("life.bequests.*." + field, successor(sort)));
    }

    /** The present id of the {@code thing} that an entry of a history names, however that was spelt. */
    public String thing(HistoryEntry.Kind kind, String written) {
        String id = Ids.normalise(written);
        return aliases.successor(kind == HistoryEntry.Kind.BEQUEATHED ? Sort.BEQUEST : Sort.ITEM, id)
                .orElse(written);
    }

    /** The ghost's roll is seeded by the spell's id, so the first one is kept beside the new. */
    private void spell(JsonNode node) {
        String was = node.path("id").asText();
        String now = aliases.successor(Sort.SPELL, was).orElse(was);
        if (node instanceof ObjectNode spell && !now.equals(was)) {
            spell.put("id", now).put("rolledAs", spell.path("rolledAs").asText(was));
        }
    }

    private Renaming successor(Sort sort) {
        return id -> Optional.of(aliases.successor(sort, id).orElse(id));
    }
}
