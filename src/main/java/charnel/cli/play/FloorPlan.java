package charnel.cli.play;

import charnel.bones.Awaited;
import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.bones.Visitation;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.engine.dungeon.AtlasMaker;
import charnel.engine.haunting.FloorEntry;
import charnel.engine.world.Actor;
import charnel.engine.world.Hero;
import charnel.engine.world.Level;
import charnel.engine.world.Vault;
import charnel.engine.world.World;
import charnel.ghost.Ghost;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.Landmark;
import charnel.protocol.Setup;
import charnel.sheet.MapSketch;
import charnel.text.English;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One floor, built with no game around it, for people or for scripts. */
record FloorPlan(Catalogue catalogue, World world, Level level) {
    private static final char RESTING_PLACE = 'R';
    private static final String WALKABLE = Arrays.stream(Terrain.values())
            .filter(Terrain::isWalkable)
            .map(terrain -> String.valueOf(terrain.glyph()))
            .collect(Collectors.joining());

    /** {@code returned}, {@code grave} and {@code awaited} are the ids of bones. */
    record Report(
            long seed,
            String place,
            List<String> rows,
            String walkable,
            List<Stairs> stairs,
            @Nullable String returned,
            @Nullable VaultReport vault,
            List<Standing> ghosts,
            @Nullable String grave,
            @Nullable String awaited) {}

    record Stairs(int x, int y, @Nullable String to) {}

    record VaultReport(String layout, String seal, boolean opened, List<Standing> ghosts, List<Tile> loot) {}

    record Standing(String id, int x, int y) {}

    record Tile(int x, int y) {}

    static FloorPlan build(Catalogue catalogue, Setup setup, Place place, BonesSource source) {
        Hero nobody = new Hero(new Actor(Actor.HERO_KIND, new Pos(0, 0), 1));
        World world = new World(setup, AtlasMaker.of(catalogue, setup.seed()), nobody, new Rng(setup.seed()), place);
        return new FloorPlan(catalogue, world, FloorEntry.enter(catalogue, world, place, source));
    }

    Report report() {
        List<Stairs> stairs = level.ground.find(Terrain::isStairs).stream()
                .map(pos -> new Stairs(pos.x(), pos.y(), level.subjects.get(pos)))
                .toList();
        String grave = world.encounters.values().stream()
                .filter(encounter -> encounter.standing == Chronicle.Standing.IN_GRAVE)
                .map(encounter -> encounter.bonesId)
                .findFirst()
                .orElse(null);
        return new Report(
                world.setup.seed(),
                level.place.toString(),
                level.ground.rows(),
                WALKABLE,
                stairs,
                level.returned,
                level.vault == null ? null : report(level.vault),
                ghosts(pos -> true),
                grave,
                awaited().map(Departed::id).orElse(null));
    }

    List<String> lines() {
        MapSketch sketch = new MapSketch(level.ground.rows());
        for (Pos pile : level.items.positions()) {
            ItemKind top = catalogue.items().get(level.items.at(pile).get(0).kind());
            sketch.mark(pile, top.category().glyph(), top.name());
        }
        level.monsters()
                .forEach(monster -> sketch.mark(
                        monster.pos,
                        monster.bonesId == null
                                ? catalogue.monsters().get(monster.kind).glyph()
                                : Ghost.GLYPH,
                        monster.kind));
        level.stains.forEach((pos, id) -> sketch.mark(pos, Landmark.STAIN_GLYPH, id));
        restingPlace().ifPresent(pos -> sketch.mark(pos, RESTING_PLACE, "resting place"));
        List<String> lines = new ArrayList<>(List.of(level.place + ", seed " + world.setup.seed()));
        lines.addAll(sketch.whole());
        lines.addAll(hauntings());
        return lines;
    }

    private List<String> hauntings() {
        Visitation visitation = world.visitations.getOrDefault(level.place, Visitation.NONE);
        List<String> lines = new ArrayList<>();
        Vault vault = level.vault;
        if (level.returned != null) {
            lines.add("A returned floor: " + names(visitation.returned()));
        } else if (vault != null) {
            lines.add("Ghost vault " + vault.layout + ", behind a " + Ids.words(seal(vault)) + ": "
                    + names(visitation.vault()));
        }
        awaited()
                .ifPresent(dead -> lines.add("Awaited"
                        + (restingPlace().isPresent() ? ", at the resting place marked " + RESTING_PLACE : "") + ": "
                        + names(List.of(dead))));
        if (!level.stains.isEmpty()) {
            lines.add("Stains, marked " + Landmark.STAIN_GLYPH + " on the map: "
                    + names(visitation.stains().stream()
                            .filter(dead -> level.stains.containsValue(dead.id()))
                            .toList()));
        }
        Stream.ofNullable(visitation.grave()).forEach(dead -> lines.add("A grave: " + names(List.of(dead))));
        Stream.ofNullable(visitation.keeper()).forEach(dead -> lines.add("The Keeper: " + names(List.of(dead))));
        return lines;
    }

    private Optional<Departed> awaited() {
        return world.awaited().stream()
                .filter(awaited -> awaited.place().equals(level.place.toString()))
                .map(Awaited::departed)
                .findFirst();
    }

    /** There is none if a vault or a returned floor holds the one who is awaited. */
    private Optional<Pos> restingPlace() {
        return world.encounters.values().stream()
                .filter(encounter -> encounter.standing == Chronicle.Standing.WAITING)
                .map(encounter -> encounter.remains)
                .findFirst();
    }

    private static String names(List<Departed> dead) {
        return English.list(dead.stream()
                .map(one -> one.name() + " (" + (one.stranger() ? "a stranger" : one.id()) + ")")
                .toList());
    }

    private VaultReport report(Vault vault) {
        List<Tile> loot = level.items.positions().stream()
                .filter(vault.inside::contains)
                .map(pos -> new Tile(pos.x(), pos.y()))
                .toList();
        return new VaultReport(vault.layout, seal(vault), vault.opened, ghosts(vault.inside::contains), loot);
    }

    private static String seal(Vault vault) {
        return Ids.of(vault.landing == null ? Terrain.RUNED_DOOR : Terrain.TRANSPORTER);
    }

    private List<Standing> ghosts(Predicate<Pos> where) {
        return level.monsters().stream()
                .filter(monster -> where.test(monster.pos))
                .flatMap(monster -> Stream.ofNullable(monster.bonesId)
                        .map(id -> new Standing(id, monster.pos.x(), monster.pos.y())))
                .toList();
    }
}
