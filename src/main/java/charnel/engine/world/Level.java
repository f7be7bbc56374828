package charnel.engine.world;

import charnel.content.basic.Place;
import charnel.grid.Pos;
import charnel.grid.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One floor and all that is on it, but for the hero. */
public final class Level {
    public final Place place;
    public final TerrainGrid ground;

    /** For stairs the place that they lead to, as written; for an altar, trap or grave the god's, trap's or bones' id. */
    public final Map<Pos, String> subjects = new LinkedHashMap<>();

    public final Map<Pos, Shop> shops = new LinkedHashMap<>();
    public final Map<Pos, Puff> clouds = new LinkedHashMap<>();

    /** The kind of monster that lies dead on a tile. */
    public final Map<Pos, String> corpses = new LinkedHashMap<>();

    /** The id of the bones whose death marked a tile. */
    public final Map<Pos, String> stains = new LinkedHashMap<>();

    /** The turn on which the portal on a tile closes. */
    public final Map<Pos, Integer> portals = new LinkedHashMap<>();

    public final Piles items = new Piles();
    public final FloorMemory memory;
    public @Nullable Vault vault;

    /** The id of the bones whose floor this is, if it came back. */
    public @Nullable String returned;

    /** When the hero last left. */
    public long leftAt;

    private final List<Actor> monsters = new ArrayList<>();
    private int lastId = Actor.HERO_ID;

    public Level(Place place, TerrainGrid ground, FloorMemory memory) {
        this.place = place;
        this.ground = ground;
        this.memory = memory;
    }

    public static Level unexplored(Place place, TerrainGrid ground) {
        return new Level(place, ground, FloorMemory.blank(ground.size()));
    }

    public Size size() {
        return ground.size();
    }

    /** In the order that they act. Copy it before a loop that may add or remove any. */
    public List<Actor> monsters() {
        return Collections.unmodifiableList(monsters);
    }

    /** Adds a monster, and gives it an id that is unique on this floor. */
    public void add(Actor monster) {
        if (monsterAt(monster.pos) != null) {
            throw new IllegalStateException("two monsters on " + monster.pos + " of " + place);
        }
        monster.id = ++lastId;
        monsters.add(monster);
    }

    public void remove(Actor monster) {
        monsters.remove(monster);
    }

    public @Nullable Actor monsterAt(Pos pos) {
        for (Actor monster : monsters) {
            if (monster.pos.equals(pos)) {
                return monster;
            }
        }
        return null;
    }

    /** Takes the items that fail a test from the ground, and then from the shops. It is for a floor that is not yet in play. */
    public void keepItems(Predicate<Item> kept) {
        items.replaceEach(item -> Stream.of(item).filter(kept));
        shops.replaceAll((pos, shop) -> new Shop(
                shop.name(), shop.markup(), shop.wares().stream().filter(kept).toList()));
    }

    /** Whether one tile is inside a sealed vault and the other is outside it. */
    public boolean separates(Pos one, Pos other) {
        return isSealedIn(one) != isSealedIn(other);
    }

    public boolean isSealedIn(Pos pos) {
        return vault != null && vault.seals(pos);
    }

    /**
     * A cloud, the turns that it has left, its potency, the id of the actor who made it, and that of the bones behind them.
     *
     * @param author absent in older saves
     */
    public record Puff(
            String cloud,
            int turns,
            int potency,
            int maker,
            @Nullable String bonesId,
            @Nullable Author author) {
        public Puff after(int passed) {
            return new Puff(cloud, turns - passed, potency, maker, bonesId, author);
        }
    }
}
