package charnel.engine.sight;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Cloud;
import charnel.engine.measure.GameState;
import charnel.engine.world.Level;
import charnel.engine.world.Shop;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.FloorView;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.protocol.Waypoint;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A floor as the hero remembers it. */
final class KnownFloor implements FloorView {
    private final GameState now;
    private final Level level;
    private final ItemViews itemViews;
    private List<Pos> fixtures = List.of();
    private int fixturesAt = -1;

    KnownFloor(GameState now, Level level, ItemViews itemViews) {
        this.now = now;
        this.level = level;
        this.itemViews = itemViews;
    }

    @Override
    public Place place() {
        return level.place;
    }

    @Override
    public Size size() {
        return level.size();
    }

    @Override
    public Terrain terrain(Pos pos) {
        return size().contains(pos) ? level.memory.ground.at(pos) : Terrain.UNSEEN;
    }

    @Override
    public Terrain terrain(int index) {
        return level.memory.ground.at(index);
    }

    @Override
    public int revision() {
        return level.memory.ground.revision();
    }

    @Override
    public boolean isVisible(Pos pos) {
        return isCurrent() && level.memory.sees(pos);
    }

    @Override
    public boolean isSealedOff(Pos pos) {
        return level.vault != null
                && level.memory.knows(pos)
                && (isCurrent() ? level.separates(now.hero.body.pos, pos) : level.isSealedIn(pos));
    }

    @Override
    public boolean isSealedIn(Pos pos) {
        return level.memory.knows(pos) && level.isSealedIn(pos);
    }

    @Override
    public boolean isTrodden(Pos pos) {
        return level.memory.trodden.containsKey(pos);
    }

    @Override
    public List<ItemView> items(Pos pos) {
        return itemViews.pile(level.memory.items.at(pos));
    }

    @Override
    public List<Pos> piles() {
        return level.memory.items.positions();
    }

    @Override
    public Optional<Cloud> cloud(Pos pos) {
        Level.Puff puff = level.clouds.isEmpty() ? null : level.clouds.get(pos);
        return puff != null && isVisible(pos) ? now.catalogue.clouds().find(puff.cloud()) : Optional.empty();
    }

    @Override
    public Optional<String> corpse(Pos pos) {
        String kind = level.corpses.isEmpty() ? null : level.corpses.get(pos);
        return kind != null && isVisible(pos)
                ? now.catalogue.monsters().find(kind).map(MonsterKind::name)
                : Optional.empty();
    }

    @Override
    public List<Landmark> landmarks() {
        if (fixturesAt != revision()) {
            fixtures = level.memory.ground.find(Landmarks::marks);
            fixturesAt = revision();
        }
        return new Landmarks(now, level).among(fixtures);
    }

    @Override
    public boolean hasPortal() {
        return !level.portals.isEmpty();
    }

    @Override
    public OptionalInt closesIn(Pos pos) {
        Integer closesAt = level.portals.get(pos);
        return closesAt == null ? OptionalInt.empty() : OptionalInt.of(Math.max(0, closesAt - now.world.turn()));
    }

    @Override
    public List<ItemView> wares(Pos pos) {
        Shop shop = level.shops.get(pos);
        return shop != null && isTrodden(pos) ? itemViews.wares(shop) : List.of();
    }

    @Override
    public boolean isListed(Pos pos, int index) {
        Shop shop = level.shops.get(pos);
        return shop != null && shop.listed().stream().anyMatch(one -> one.index() == index);
    }

    @Override
    public List<Waypoint> waypoints() {
        return List.copyOf(level.memory.waypoints);
    }

    private boolean isCurrent() {
        return level.place.equals(now.world.place);
    }
}
