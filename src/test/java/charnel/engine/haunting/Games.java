package charnel.engine.haunting;

import charnel.TestContent;
import charnel.bones.BonesSource;
import charnel.bones.Deathplace;
import charnel.bones.Visitation;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.engine.dungeon.AtlasMaker;
import charnel.engine.dungeon.FloorSpec;
import charnel.engine.world.Actor;
import charnel.engine.world.Hero;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.World;
import charnel.grid.Pos;
import charnel.protocol.Setup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Worlds with no floors yet, and ways to ask what a floor is handed. */
final class Games {
    static final Catalogue CATALOGUE = TestContent.CATALOGUE;

    private Games() {}

    static World world(long seed, String rules, @Nullable Integer vaultChance) {
        return world(new Setup("Wren", "human", "fighter", seed, "local", rules, true, vaultChance, false, false));
    }

    static World world(Setup setup) {
        return new World(
                setup,
                AtlasMaker.of(CATALOGUE, setup.seed()),
                new Hero(new Actor(Actor.HERO_KIND, new Pos(1, 1), 10)),
                new Rng(setup.seed()),
                CATALOGUE.start());
    }

    static Level enter(World world, String place, BonesSource source) {
        world.place = Place.parse(place);
        return FloorEntry.enter(CATALOGUE, world, world.place, source);
    }

    /** Makes a floor's rolls without building it, for a vault that wants one ghost. */
    static Visitation roll(World world, String place, BonesSource source) {
        BonesDraw bonesDraw = new BonesDraw(FloorSpec.of(CATALOGUE, world, Place.parse(place)), world);
        return bonesDraw.draw(source, bonesDraw.vaultRollPasses() ? 1 : 0);
    }

    static List<Actor> ghosts(Level level) {
        return level.monsters().stream()
                .filter(monster -> monster.bonesId != null)
                .toList();
    }

    static List<Item> items(Level level) {
        return level.items.positions().stream()
                .flatMap(pos -> level.items.at(pos).stream())
                .toList();
    }

    /** The hero's floor as their bones would hold it, had they died on this tile. */
    static Deathplace dieAt(World world, Pos pos) {
        world.hero.body.pos = pos;
        return LevelRecord.of(world, Item::kind);
    }

    /** A small saved floor, which is quick to bring back. */
    static Deathplace cellar() {
        List<String> rows = List.of(
                "#".repeat(26),
                "#" + ".".repeat(24) + "#",
                "#" + ".".repeat(24) + "#",
                "#" + ".".repeat(24) + "#",
                "#".repeat(26));
        return new Deathplace(rows, new Deathplace.Spot(1, 1), List.of(), List.of(), List.of(), List.of(), null);
    }
}
