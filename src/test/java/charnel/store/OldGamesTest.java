package charnel.store;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.BonesSource;
import charnel.bot.BotGame;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.creature.MonsterKind;
import charnel.content.floor.Branch;
import charnel.engine.Engine;
import charnel.engine.Invariants;
import charnel.engine.dungeon.FloorSpec;
import charnel.engine.haunting.FloorEntry;
import charnel.engine.world.BranchOutline;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.World;
import charnel.grid.DistanceMap;
import charnel.protocol.Command;
import charnel.protocol.Session;
import charnel.store.disk.Home;
import charnel.store.save.Save;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A game that release 1.0 saved plays on, and can be won, whatever has become of the content. */
class OldGamesTest {
    private static final int TO_THE_END = Integer.MAX_VALUE;
    private static final int SHORT_SPELL = 150;

    @TempDir
    Path root;

    static List<String> saves() {
        return ReleaseOne.SAVES;
    }

    @ParameterizedTest
    @MethodSource("saves")
    void underThePresentContent(String save) {
        assertThat(keysOnTheWayToTheKeeper(save, Games.CATALOGUE)).hasSize(2);
        botPlaysOn(save, Games.CATALOGUE, TO_THE_END);
    }

    @ParameterizedTest
    @EnumSource
    void underOtherContent(LaterContent content) {
        Catalogue catalogue = content.catalogue(root);
        assertThat(ReleaseOne.SAVES).allSatisfy(save -> {
            assertThat(keysOnTheWayToTheKeeper(save, catalogue)).hasSize(content.keys);
            botPlaysOn(save, catalogue, SHORT_SPELL);
        });
    }

    @Test
    void aGameOnADataFolderOfItsOwnKeepsThatFoldersWorld() {
        DataFolder data = new DataFolder();
        data.floors("Gehenna", 22, 23, 24, 25);
        Catalogue longer = ContentReader.from(data.write(root));

        assertThat(Stream.of("early", "late").map(name -> {
                    ObjectNode save = ReleaseOne.tree(ReleaseOne.save(name));
                    save.withObject("/edition").put("content", "of-that-folder");
                    return ReleaseOne.open(save, longer)
                            .catalogue()
                            .branches()
                            .get("Gehenna")
                            .floors();
                }))
                .as("the late game has seen the bottom of Gehenna")
                .containsExactly(4, 3);
    }

    @Test
    void aNewGameKeepsItsOwnWorldAndNotThatOfTheFirstRelease() {
        Home home = Home.at(root.resolve("home"));
        Games.hall(home, LaterContent.ADDED.catalogue(root))
                .start(Games.wizard("Ada", 1))
                .close();

        try (Session session =
                Games.hall(home, LaterContent.UNCHANGED.catalogue(root)).resume("Ada")) {
            assertThat(session.view().catalogue().places()).contains(new Place("Gehenna", 4), new Place("Tartarus", 3));
            assertThat(keysOnTheWayToTheKeeper(session.view().catalogue(), Games.world(session)))
                    .containsExactlyInAnyOrder("ember-key", "rime-key");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "FLOOR_AND_KEY_REMOVED, Lair:4, Lair-2",
        "BRANCH_REMOVED, Cocytus:2, Gehenna",
        "BRANCH_REMOVED, Lair:2, D-9",
        "ADDED, Hell, Hell-1"
    })
    void aDeathOnAFloorThatIsGoneLeavesBonesOnTheNearest(LaterContent content, String floor, String pool) {
        Store store = new Store(Home.at(root.resolve("home")), content.catalogue(root));
        ObjectNode save = ReleaseOne.tree(ReleaseOne.save("early"));
        save.withObject("/world/setup").put("wizard", true);

        Session session = Games.type(ReleaseOne.resume(save, store), "xl 27", "goto " + floor, "die");

        Path bones = Path.of(session.aftermath().orElseThrow().bonesPath());
        assertThat(bones.getParent()).hasFileName(pool);
        assertThat(store.bones().read(bones).bones().hero().name()).isEqualTo("Ash");
    }

    /** The bot may die, so long as the game goes on until then, and what it leaves can be read. */
    private void botPlaysOn(String save, Catalogue catalogue, int commands) {
        Store store = new Store(Home.at(root.resolve(save)), catalogue);
        Session session = ReleaseOne.resume(ReleaseOne.tree(ReleaseOne.save(save)), store);
        Engine engine = ((StoreSession) session).engine;
        long start = session.view().time();
        // Played past the session, which would spend most of the time on saving.
        BotGame game = new BotGame(engine);
        for (int command = 0; command < commands && !game.isOver(); command++) {
            Invariants.check(engine);
            game.step();
        }
        assertThat(game.isStalled()).as("stalled").isFalse();
        assertThat(session.view().time()).isGreaterThan(start);

        if (session.view().ending().isEmpty()) {
            session.close();
            String left = Games.state(session);
            session = store.starter().resume(session.view().setup().name());
            assertThat(Games.state(session).equals(left))
                    .as("the same after another save")
                    .isTrue();
        }
        session.submit(new Command.Abandon());
        session.submit(new Command.Confirm());
        session.close();
        assertThat(store.log().all()).hasSize(1);
    }

    private List<String> keysOnTheWayToTheKeeper(String save, Catalogue catalogue) {
        Save.Opened opened = ReleaseOne.open(ReleaseOne.tree(ReleaseOne.save(save)), catalogue);
        return keysOnTheWayToTheKeeper(opened.catalogue(), opened.save().world());
    }

    /** Builds every floor that stairs lead to, takes the keys, and goes through the last door. */
    private List<String> keysOnTheWayToTheKeeper(Catalogue catalogue, World world) {
        BonesSource dead = new Store(Home.at(root.resolve("empty")), catalogue).source();
        Place last = catalogue.places().stream()
                .filter(place -> catalogue.branch(place).role() == Branch.Role.FINAL)
                .findFirst()
                .orElseThrow();
        List<Place> reached = new ArrayList<>(List.of(world.place));
        List<String> uniques = new ArrayList<>();
        for (int i = 0; i < reached.size(); i++) {
            Level level = FloorEntry.enter(catalogue, world, reached.get(i), dead);
            DistanceMap walk = DistanceMap.from(
                    List.of(FloorEntry.startingTile(level)),
                    level.size(),
                    pos -> level.ground.at(pos).isWalkable()
                            || level.ground.at(pos).isPath());
            exits(level, walk, FloorSpec.of(catalogue, world, level.place)).stream()
                    .filter(place -> !reached.contains(place))
                    .forEach(reached::add);
            world.hero.keys.addAll(keys(level, walk, catalogue));
            level.monsters().stream()
                    .filter(monster -> catalogue
                            .monsters()
                            .find(monster.kind)
                            .filter(MonsterKind::unique)
                            .isPresent())
                    .forEach(monster -> uniques.add(monster.kind));
        }
        assertThat(reached).containsExactlyInAnyOrderElementsOf(catalogue.places());
        assertThat(uniques).doesNotHaveDuplicates();
        assertThat(world.hero.keys)
                .doesNotHaveDuplicates()
                .hasSize(catalogue.branch(last).keysNeeded());

        world.place = world.atlas.entrances().get(last.branch());
        List.copyOf(world.level().monsters()).forEach(world.level()::remove);
        List.copyOf(world.hero.body.statuses().keySet()).forEach(world.hero.body::relieve);
        world.hero.body.pos = world.level().ground.find(Terrain::isStairs).stream()
                .filter(pos -> last.toString().equals(world.level().subjects.get(pos)))
                .findFirst()
                .orElseThrow();
        Engine engine = Engine.resume(catalogue, world, dead);
        engine.submit(new Command.Traverse());
        if (engine.view().prompt().isPresent()) {
            engine.submit(new Command.Confirm());
        }
        assertThat(world.place).isEqualTo(last);
        assertThat(world.level().monsters()).as("the Keeper").anyMatch(monster -> monster.bonesId != null);
        return world.hero.keys;
    }

    private static List<Place> exits(Level level, DistanceMap walk, FloorSpec floor) {
        List<Place> exits = level.ground.find(Terrain::isStairs).stream()
                .filter(walk::reaches)
                .map(pos -> Place.parse(level.subjects.get(pos)))
                .distinct()
                .toList();
        assertThat(exits)
                .as("the stairs of %s", level.place)
                .containsExactlyInAnyOrderElementsOf(Stream.concat(floor.above().stream(), floor.below().stream())
                        .toList());
        return exits;
    }

    private static List<String> keys(Level level, DistanceMap walk, Catalogue catalogue) {
        return Stream.concat(
                        level.items.positions().stream()
                                .filter(walk::reaches)
                                .flatMap(pos -> level.items.at(pos).stream())
                                .map(Item::kind),
                        level.monsters().stream()
                                .flatMap(monster -> catalogue.monsters().find(monster.kind).stream())
                                .flatMap(kind -> kind.drops().stream()))
                .filter(id -> BranchOutline.isKey(catalogue, id))
                .toList();
    }
}
