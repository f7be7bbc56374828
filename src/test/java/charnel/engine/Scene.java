package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Awaited;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.Visitation;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.dead.RuleSet;
import charnel.engine.action.HeroSetup;
import charnel.engine.haunting.Belongings;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.rules.Statuses;
import charnel.engine.sight.PlayerView;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Level;
import charnel.engine.world.Pack;
import charnel.engine.world.TerrainGrid;
import charnel.engine.world.Vault;
import charnel.engine.world.World;
import charnel.ghost.GhostBody;
import charnel.grid.Direction;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import charnel.protocol.Report;
import charnel.protocol.Setup;
import charnel.protocol.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A game on a floor drawn in ASCII. Terrain has its usual glyphs, {@code @} is the hero, and each letter is bare floor
 * that a test can name. With a runed door or two transporters, the room around {@code W} is a sealed vault. The hero
 * is a wizard, so {@link #wizard} can give them anything.
 */
public final class Scene {
    public static final Place PLACE = new Place("D", 5);
    public static final String PLAIN_RULES = "crawl";

    private final Map<Character, Pos> marks = new HashMap<>();
    private final List<Report> reports = new ArrayList<>();
    private final Engine engine;
    private final PlayContext play;

    private Scene(Catalogue catalogue, String map, Setup setup, Place place) {
        World world = NewWorld.world(catalogue, setup, place);
        Level level = Level.unexplored(place, ground(map.lines().toList()));
        world.levels.put(place, level);
        world.hero.body.pos = at('@');
        level.vault = vault(level.ground);
        for (Pos stairs : level.ground.find(Terrain::isStairs)) {
            level.subjects.put(
                    stairs,
                    new Place(place.branch(), place.floor() + (level.ground.at(stairs) == Terrain.STAIRS_UP ? -1 : 1))
                            .toString());
        }
        HeroSetup.begin(new PlayContext(catalogue, world));
        engine = Engine.resume(catalogue, world, new NoBones());
        play = (PlayContext) engine.situation();
    }

    public static Scene of(String map) {
        return of(map, "human", "fighter");
    }

    public static Scene of(String map, String species, String background) {
        return of(map, setup(species, background, RuleSet.DEFAULT, 1), PLACE);
    }

    /** A scene in which a ghost is its numbers alone, with no manner, speech or wish. */
    public static Scene plain(String map, String species, String background) {
        return of(map, setup(species, background, PLAIN_RULES, 1), PLACE);
    }

    public static Scene plain(String map) {
        return plain(map, "human", "fighter");
    }

    public static Scene of(String map, Setup setup, Place place) {
        return of(TestContent.CATALOGUE, map, setup, place);
    }

    public static Scene of(Catalogue catalogue, String map, Setup setup, Place place) {
        return new Scene(catalogue, map, setup, place);
    }

    public static Setup setup(String species, String background, String ruleSet, long seed) {
        return new Setup("Ash", species, background, seed, "local", ruleSet, false, null, true, false);
    }

    public Engine engine() {
        return engine;
    }

    /** The truth, for arranging a scene and for checking what the view hides. */
    public PlayContext play() {
        return play;
    }

    /** The view, brought up to date with whatever the test has arranged. */
    public View view() {
        play.sight.refresh();
        ((PlayerView) engine.view()).expire();
        return engine.view();
    }

    public Actor hero() {
        return play.hero.body;
    }

    public Pos at(char mark) {
        return Objects.requireNonNull(marks.get(mark), "the map has no " + mark);
    }

    /** Puts a monster on a mark, hunting the hero. */
    public Actor monster(char mark, String kind) {
        return hunting(Actor.of(play.catalogue.monsters().get(kind), at(mark)));
    }

    /** Puts the ghost of these bones on {@code W}, hunting the hero, with its belongings under it. */
    public Actor ghost(Bones bones) {
        return ghost('W', Departed.fresh(bones));
    }

    public Actor ghost(char mark, Departed departed) {
        Encounter encounter = hand(departed, at(mark), Standing.WALKING);
        Belongings.left(play.catalogue, departed)
                .forEach(item -> play.level().items.add(at(mark), item));
        Actor ghost =
                new Actor(GhostBody.KIND, at(mark), play.dead.ghost(encounter).maxHp());
        ghost.bonesId = departed.id();
        return hunting(ghost);
    }

    /** Puts a resting place on a mark, for one whom the game awaits. It is met at the next command. */
    public Encounter waiting(char mark, Departed departed) {
        return waiting(mark, departed, null);
    }

    public Encounter waiting(char mark, Departed departed, Departed nemesis) {
        await(new Awaited(departed, play.world.place.toString(), nemesis));
        Encounter encounter = new Encounter(departed.id(), play.world.place, at(mark), Standing.WAITING);
        play.world.encounters.put(departed.id(), encounter);
        return encounter;
    }

    /** Has the game await someone, as if they had been handed over with its first floor. */
    public void await(Awaited one) {
        List<Awaited> awaited =
                Stream.concat(play.world.awaited().stream(), Stream.of(one)).toList();
        play.world.visitations.put(
                play.catalogue.start(), new Visitation(List.of(), List.of(), null, null, null, List.of(), awaited));
    }

    /** Puts a grave on a mark. */
    public Encounter grave(char mark, Departed departed) {
        play.level().ground.set(at(mark), Terrain.GRAVE);
        play.level().subjects.put(at(mark), departed.id());
        return hand(departed, at(mark), Standing.IN_GRAVE);
    }

    public Encounter encounter(Bones bones) {
        return play.world.encounter(bones.id());
    }

    /** Runs wizard lines, and fails if one is refused. */
    public Scene wizard(String... lines) {
        for (String line : lines) {
            assertThat(submit(new Command.Wizard(line))).as(line).noneMatch(Report.Refusal.class::isInstance);
        }
        return this;
    }

    /** Gives the hero an item, perhaps with a brand after it, and gives its letter. */
    public char give(String item) {
        wizard("give " + item);
        Pack pack = play.hero.pack;
        return pack.letters().stream()
                .filter(letter -> item.split(" ", -1)[0].equals(pack.get(letter).kind()))
                .reduce((earlier, later) -> later)
                .orElseThrow();
    }

    /** Puts a status on an actor, as if from nowhere. */
    public void afflict(Actor actor, String status, int turns) {
        Statuses.give(
                play, actor, play.catalogue.statuses().get(status), turns, 1, Source.impersonal(actor.pos, "a test"));
    }

    /** Has the hero kill a monster outright. */
    public void slay(Actor monster) {
        HitPoints.hurt(play, monster, monster.hp, Source.of(play, hero(), Source.Means.BLOW));
        submit(new Command.Cancel());
    }

    /** Submits a command, and checks the engine's invariants after it. */
    public List<Report> submit(Command command) {
        play.sight.refresh();
        List<Report> fresh = engine.submit(command);
        reports.addAll(fresh);
        Invariants.check(engine);
        return fresh;
    }

    /** Submits a command, and says yes if it asks for confirmation. */
    public void insist(Command command) {
        submit(command);
        if (view().prompt()
                .filter(prompt -> prompt.kind() == Prompt.Kind.CONFIRM)
                .isPresent()) {
            submit(new Command.Confirm());
        }
    }

    public List<Report> move(Direction direction) {
        return submit(new Command.Move(direction));
    }

    public void waitTurns(int turns) {
        for (int i = 0; i < turns; i++) {
            submit(new Command.Wait());
        }
    }

    /** Repeats a command with the hero kept at full health, so that a long scene cannot end early. */
    public void endure(int times, Command command) {
        for (int i = 0; i < times; i++) {
            hero().hp = play.maxHp(hero());
            play.hero.mp = play.stats(hero()).get(Stat.MAX_MP);
            insist(command);
        }
    }

    /** The last few hurts that the hero took. The view hides them until the game ends. */
    public List<Chronicle.Wound> wounds() {
        return List.copyOf(play.world.journal.wounds);
    }

    /** Every message and refusal so far. */
    public List<String> log() {
        return reports.stream()
                .flatMap(report -> report instanceof Report.Message message
                        ? Stream.of(message.text())
                        : report instanceof Report.Refusal refusal ? Stream.of(refusal.reason()) : Stream.empty())
                .toList();
    }

    private Actor hunting(Actor monster) {
        Placement.bring(play, monster).readyAt = play.world.time;
        return monster;
    }

    private Encounter hand(Departed departed, Pos remains, Standing standing) {
        World world = play.world;
        List<Departed> handed = new ArrayList<>(
                world.visitations.getOrDefault(world.place, Visitation.NONE).vault());
        handed.add(departed);
        world.visitations.put(world.place, new Visitation(handed, List.of(), null, null, null));
        Encounter encounter = new Encounter(departed.id(), world.place, remains, standing);
        world.encounters.put(departed.id(), encounter);
        return encounter;
    }

    private TerrainGrid ground(List<String> rows) {
        TerrainGrid ground = TerrainGrid.of(rows);
        for (Pos pos : ground.size().positions()) {
            char glyph = rows.get(pos.y()).charAt(pos.x());
            if (glyph == '@' || Character.isLetter(glyph)) {
                marks.put(glyph, pos);
                ground.set(pos, Terrain.FLOOR);
            }
        }
        return ground;
    }

    private Vault vault(TerrainGrid ground) {
        List<Pos> seals = ground.find(terrain -> terrain == Terrain.RUNED_DOOR || terrain == Terrain.TRANSPORTER);
        if (seals.isEmpty()) {
            return null;
        }
        DistanceMap room = DistanceMap.from(
                List.of(at('W')), ground.size(), tile -> !ground.at(tile).blocksShots());
        return new Vault(
                "scene",
                ground.size().positions().stream().filter(room::reaches).toList(),
                seals.stream().filter(seal -> !room.reaches(seal)).findFirst().orElseThrow(),
                seals.stream().filter(room::reaches).findFirst().orElse(null));
    }
}
