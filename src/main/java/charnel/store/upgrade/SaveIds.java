package charnel.store.upgrade;

import charnel.bones.HistoryEntry;
import charnel.content.Alias.Sort;
import charnel.content.Aliases;
import charnel.ghost.GhostBody;
import charnel.store.upgrade.TreeEdits.Renaming;
import charnel.text.Ids;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Every field of a save that names content, and what becomes of it when that content is renamed or gone. */
public final class SaveIds {
    private final Aliases aliases;
    private final TreeEdits save;
    private final TreeEdits world;
    private final Set<String> lost = new TreeSet<>();
    private boolean changed;

    private SaveIds(ObjectNode tree, Aliases aliases) {
        this.aliases = aliases;
        save = new TreeEdits(tree);
        world = new TreeEdits(tree.path("world"));
    }

    /** Edits the tree of a save, and gives the ids of the things that it has lost. */
    public static Set<String> rename(ObjectNode tree, Aliases aliases) {
        SaveIds ids = new SaveIds(tree, aliases);
        ids.hero();
        ids.floors();
        ids.dead();
        ids.atlas();
        ids.places();
        if (ids.changed) {
            // An open question may be about what has changed, and asking again is free.
            ids.world.edit("pending", question -> Optional.empty());
        }
        new BonesIds(aliases).renameWithin(tree);
        ids.homelessDead(tree);
        return ids.lost;
    }

    private void hero() {
        world.ids("setup.species", owned(Sort.SPECIES));
        world.ids("setup.background", owned(Sort.BACKGROUND));
        world.ids("setup.ghosts", owned(Sort.RULE_SET));
        world.ids("setup.vows.*", spare(Sort.VOW));
        world.ids("hero.god", owned(Sort.GOD));
        world.ids("hero.gifts.*", prefix(label(Sort.GOD, Sort.SPECIES)));
        world.keys("hero.spells", owned(Sort.SPELL));
        world.keys("hero.spellLetters", fact(Sort.SPELL));
        world.keys("hero.abilityLetters", fact(Sort.ABILITY, Sort.SPELL));
        world.keys("hero.pickUp.kinds", fact(Sort.ITEM));
        world.ids("hero.readied", label(Sort.SPELL, Sort.ITEM));
        world.ids("hero.lastFightingSpell", label(Sort.SPELL));
        world.ids("hero.library.*", owned(Sort.SPELL));
        world.ids("hero.keys.*", spare(Sort.ITEM));
        world.ids("hero.discoveries.*", fact(Sort.ITEM));
        world.keys("looks", fact(Sort.ITEM));
        pack("hero.pack", this::owned);
        actors("hero.body");
        world.holders("hero.bequests.*", "bequest", owned(Sort.BEQUEST));
        world.holders("hero.bequests.*", "spell", owned(Sort.SPELL));
        world.holders("hero.bequests.*", "item", owned(Sort.ITEM));
        world.ids("hero.bequests.*.brand", owned(Sort.BRAND));
        // A bequest outlasts its burden.
        world.ids(
                "hero.bequests.*.burden",
                id -> noted(id, aliases.successor(Sort.BURDEN, id).or(() -> Optional.of(id))));
    }

    private void floors() {
        world.at("levels.*.monsters.*").forEach(this::unshiftGhost);
        world.holders(
                "levels.*.monsters.*",
                "kind",
                id -> id.equals(GhostBody.KIND)
                        ? Optional.of(id)
                        : spare(Sort.MONSTER).apply(id));
        actors("levels.*.monsters.*");
        pack("levels.*.monsters.*.pack", this::spare);
        world.ids("levels.*.corpses.*", spare(Sort.MONSTER));
        world.holders("levels.*.clouds.*", "cloud", spare(Sort.CLOUD));
        world.ids("levels.*.clouds.*.author.monster", fact(Sort.MONSTER));
        piles("levels.*.items");
        piles("levels.*.memory.items");
        world.at("levels.*.shops.*").forEach(this::wares);
        world.at("levels.*").forEach(this::subjects);
        world.ids("levels.*.vault.layout", label(Sort.GHOST_VAULT));
    }

    private void dead() {
        world.ids("encounters.*.shown.*", label(Sort.SPELL, Sort.ABILITY, Sort.BRAND, Sort.ITEM, Sort.BEQUEST));
        world.ids("encounters.*.wish.kind", this::wish);
        world.ids("encounters.*.wish.quarry", fact(Sort.MONSTER));
        BonesIds.INHERITED.forEach((field, sort) -> world.ids("pending.prompt.choices.*.bequest." + field, fact(sort)));
        for (String holder : List.of("visitations", "encounters")) {
            world.at(holder).stream()
                    .flatMap(part -> part.findValues("history").stream())
                    .flatMap(JsonNode::valueStream)
                    .filter(entry -> entry.has("thing"))
                    .forEach(this::thing);
        }
    }

    /** One that is gone keeps its id here, by which {@link LapsedWishes} knows to undo it. */
    private Optional<String> wish(String id) {
        Optional<String> now = fact(Sort.WISH).apply(id);
        if (now.isEmpty()) {
            lost.add(id);
        }
        return now.or(() -> Optional.of(id));
    }

    private void thing(JsonNode entry) {
        Ids.find(HistoryEntry.Kind.class, entry.path("kind").asText())
                .ifPresent(kind ->
                        new TreeEdits(entry).ids("thing", id -> Optional.of(new BonesIds(aliases).thing(kind, id))));
    }

    private void atlas() {
        world.keys("atlas.uniques", fact(Sort.MONSTER));
        world.keys("atlas.entrances", label(Sort.BRANCH));
        world.ids("atlas.outline.*.id", label(Sort.BRANCH));
        world.ids("atlas.outline.*.entrance.branch", label(Sort.BRANCH));
        world.ids("atlas.outline.*.keys.*", label(Sort.ITEM));
    }

    /** A game keeps the floors that it began with, so only a branch's new id changes a place. */
    private void places() {
        Renaming place = prefix(label(Sort.BRANCH));
        List.of(
                        "place",
                        "atlas.entrances.*",
                        "atlas.uniques.*",
                        "levels.*.place",
                        "encounters.*.place",
                        "encounters.*.wish.floor",
                        "visitations.*.awaited.*.place",
                        "journal.notes.*.place")
                .forEach(path -> world.ids(path, place));
        world.keys("levels", place);
        world.keys("visitations", place);
        save.ids("exclusions.*.place", place);
    }

    private void actors(String path) {
        world.keys(path + ".statuses", spare(Sort.STATUS));
        world.ids(path + ".statuses.*.author.monster", fact(Sort.MONSTER));
        world.ids(path + ".caller.monster", fact(Sort.MONSTER));
        world.keys(path + ".cooldowns", label(Sort.ABILITY, Sort.SPELL));
        world.holders(path + ".windUp", "talent", fact(Sort.SPELL, Sort.ABILITY));
    }

    private void items(String path, Function<Sort, Renaming> rule) {
        world.holders(path, "kind", rule.apply(Sort.ITEM));
        world.ids(path + ".brand", rule.apply(Sort.BRAND));
    }

    /** The shopping list names wares by index, so it follows those that stay. */
    private void wares(JsonNode shop) {
        List<JsonNode> before = shop.path("wares").valueStream().toList();
        TreeEdits edits = new TreeEdits(shop);
        edits.holders("wares.*", "kind", spare(Sort.ITEM));
        edits.ids("wares.*.brand", spare(Sort.BRAND));
        IdentityHashMap<JsonNode, Integer> indices = new IdentityHashMap<>();
        shop.path("wares").forEach(ware -> indices.put(ware, indices.size()));
        edits.edit("listed.*", node -> {
            int index = node.path("index").asInt(-1);
            return node instanceof ObjectNode listed && index >= 0 && index < before.size()
                    ? Optional.ofNullable(indices.get(before.get(index))).map(now -> listed.put("index", now))
                    : Optional.of(node);
        });
    }

    private void piles(String path) {
        items(path + ".piles.*.*", this::spare);
        world.edit(path + ".piles.*", pile -> Optional.of(pile).filter(items -> !items.isArray() || !items.isEmpty()));
    }

    /** What has gone, or has been replaced by something else, is no longer worn. */
    private void pack(String path, Function<Sort, Renaming> rule) {
        for (JsonNode pack : world.at(path)) {
            Predicate<String> stillExists = letter -> aliases.renamed(
                            Sort.ITEM,
                            pack.path("items").path(letter).path("kind").asText())
                    .isPresent();
            new TreeEdits(pack).keys("equipped", letter -> Optional.of(letter).filter(stillExists));
        }
        items(path + ".items.*", rule);
    }

    /** A ghost that was turned into a monster that is gone is a ghost again. */
    private void unshiftGhost(JsonNode node) {
        if (node instanceof ObjectNode actor
                && actor.hasNonNull("bonesId")
                && aliases.successor(Sort.MONSTER, actor.path("kind").asText()).isEmpty()) {
            actor.put("kind", GhostBody.KIND);
        }
    }

    /** Bones from a floor that is gone with no alias are taken to be from the present one nearest to their hero's level. */
    private void homelessDead(ObjectNode tree) {
        EmbeddedBones.each(
                tree,
                bones -> new TreeEdits(bones)
                        .ids(
                                "place",
                                place -> Optional.of(aliases.nearest(
                                                place,
                                                bones.path("hero").path("xl").asInt())
                                        .toString())));
    }

    /** What a subject names depends on its tile. */
    private void subjects(JsonNode level) {
        for (Map.Entry<String, JsonNode> subject :
                List.copyOf(level.path("subjects").properties())) {
            StoredTile tile = new StoredTile(subject.getKey());
            Renaming renaming = switch (tile.in(level.path("ground"))) {
                case ALTAR -> spare(Sort.GOD);
                case TRAP -> spare(Sort.TRAP);
                case STAIRS_UP, STAIRS_DOWN -> prefix(label(Sort.BRANCH));
                default -> Optional::of;
            };
            new TreeEdits(level).ids("subjects." + subject.getKey(), id -> {
                Optional<String> now = renaming.apply(id);
                if (now.isEmpty()) {
                    tile.clear(level.path("ground"));
                    tile.clear(level.path("memory").path("ground"));
                }
                return now;
            });
        }
    }

    /** For what the hero is or has. An unknown id stays and is refused, since the content may be the wrong one. */
    private Renaming owned(Sort sort) {
        return id -> aliases.find(sort, id).isPresent() ? spare(sort).apply(id) : Optional.of(id);
    }

    /** For what a game can do without. It becomes its successor, or is dropped. */
    private Renaming spare(Sort sort) {
        return id -> {
            Optional<String> now = aliases.successor(sort, id);
            if (now.isEmpty()) {
                lost.add(id);
            }
            return noted(id, now);
        };
    }

    /** For a fact about one thing, which is not true of its successor. It is renamed, or dropped. */
    private Renaming fact(Sort... sorts) {
        return id -> noted(id, renamed(id, sorts));
    }

    /** For an id that does no harm when it is unknown. It is renamed, or left. */
    private Renaming label(Sort... sorts) {
        return id -> noted(id, renamed(id, sorts).or(() -> Optional.of(id)));
    }

    private Optional<String> renamed(String id, Sort... sorts) {
        return Stream.of(sorts)
                .flatMap(sort -> aliases.renamed(sort, id).stream())
                .findFirst();
    }

    /** For the id before a colon, as in {@code Lair:2}. */
    private static Renaming prefix(Renaming renaming) {
        return text -> {
            int end = text.contains(":") ? text.indexOf(':') : text.length();
            return renaming.apply(text.substring(0, end)).map(id -> id + text.substring(end));
        };
    }

    private Optional<String> noted(String was, Optional<String> now) {
        changed |= !now.equals(Optional.of(was));
        return now;
    }
}
