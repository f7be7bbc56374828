package charnel.engine;

import charnel.chance.Rng;
import charnel.content.basic.Place;
import charnel.content.basic.Slot;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.dead.Voice;
import charnel.engine.dungeon.TerrainQueries;
import charnel.engine.measure.GameState;
import charnel.engine.measure.ItemNames;
import charnel.engine.measure.Perception;
import charnel.engine.rules.PlayContext;
import charnel.engine.wish.GhostRising;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.FloorMemory;
import charnel.engine.world.Hero;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Pack;
import charnel.engine.world.TerrainGrid;
import charnel.engine.world.Vault;
import charnel.engine.world.World;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Game;
import charnel.protocol.MonsterView.Activity;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/**
 * Sets up a fight with a ghost on a copy of what the player knows, so that it can be played out for a forecast. The copy has
 * the remembered map with its seal broken and no way off it, the hero with what they have identified, and the monsters in sight.
 */
final class Sparring {
    private Sparring() {}

    static Optional<LongFunction<Game>> of(GameState real, String bonesId) {
        Encounter encounter = real.world.encounters.get(bonesId);
        if (real.world.ending != null
                || encounter == null
                || !encounter.seen
                || !encounter.isUnbeaten()
                || !encounter.place.equals(real.world.place)) {
            return Optional.empty();
        }
        Actor ghost = real.dead.walking(encounter).orElse(null);
        if (ghost != null && (ghost.ally || !Perception.heroSees(real, ghost))) {
            return Optional.empty();
        }
        Pos centre = ghost == null ? encounter.remains : ghost.pos;
        List<Actor> company = real.level().monsters().stream()
                .filter(monster ->
                        Perception.heroSees(real, monster) && !real.level().separates(centre, monster.pos))
                .toList();
        PlayContext model = copy(real, knownGround(real.level()), company, 0);
        placeHero(real, model, centre);
        if (ghost == null) {
            GhostRising.callOut(model, model.world.encounter(bonesId));
        }
        // Nothing changes the model from here on, so any thread can copy it.
        return Optional.of(seed ->
                Engine.sparring(copy(model, model.level().ground, model.level().monsters(), seed)));
    }

    private static TerrainGrid knownGround(Level level) {
        TerrainGrid ground = new TerrainGrid(level.size(), Terrain.WALL);
        for (int index = 0; index < level.size().area(); index++) {
            Terrain known = level.memory.ground.at(index);
            ground.set(
                    index,
                    switch (known) {
                        case UNSEEN -> Terrain.WALL;
                        case RUNED_DOOR, TRANSPORTER, STAIRS_UP, STAIRS_DOWN, ALTAR, SHOP, TRAP -> Terrain.FLOOR;
                        default -> known;
                    });
        }
        return ground;
    }

    /** A hero outside a vault is put where the way in leads, or if that is not known, as near as they can be on the inside. */
    private static void placeHero(GameState real, PlayContext model, Pos ghost) {
        Level level = real.level();
        Vault vault = level.vault;
        Actor hero = model.hero.body;
        if (vault != null && level.separates(hero.pos, ghost)) {
            Pos way = vault.landing == null ? vault.gate : vault.landing;
            Pos wanted = level.memory.knows(way) ? way : hero.pos;
            DistanceMap inside = TerrainQueries.walk(model.level().ground, ghost);
            level.size().positions().stream()
                    .filter(tile -> inside.reaches(tile) && model.hasRoom(tile, Stats.NONE))
                    .min(Comparator.comparingInt(wanted::squaredDistanceTo))
                    .ifPresent(tile -> hero.pos = tile);
        }
    }

    private static PlayContext copy(GameState from, TerrainGrid ground, List<Actor> monsters, long seed) {
        World world = new World(
                from.world.setup, from.world.atlas, hero(from), Rng.stream(seed, "sparring"), from.world.place);
        world.time = from.world.time;
        world.visitations.putAll(from.world.visitations);
        from.world.encounters.forEach(
                (id, encounter) -> world.encounters.put(id, encounter(encounter, world.place, monsters)));
        Level level =
                new Level(world.place, TerrainGrid.of(ground.rows()), new FloorMemory(TerrainGrid.of(ground.rows())));
        world.levels.put(world.place, level);
        for (Actor monster : monsters) {
            Actor copy = actor(monster);
            boolean known = from.dead.of(monster).filter(own -> own.studied).isPresent();
            copy.pack = monster.pack == null ? null : pack(monster.pack, item -> known);
            copy.readyAt = world.time;
            copy.activity = Activity.HUNTING;
            copy.goal = world.hero.body.pos;
            level.add(copy);
        }
        PlayContext play = new PlayContext(from.catalogue, world);
        play.duel = true;
        play.sparring = true;
        return play;
    }

    /** One whose ghost takes no part is as good as at rest, and one not seen on this floor is not seen in the copy. */
    private static Encounter encounter(Encounter real, Place floor, List<Actor> monsters) {
        boolean seen = real.seen && real.place.equals(floor);
        boolean present = (seen && real.standing == Standing.WAITING)
                || monsters.stream().anyMatch(monster -> real.bonesId.equals(monster.bonesId));
        Encounter copy =
                new Encounter(real.bonesId, real.place, real.remains, present ? real.standing : Standing.AT_REST);
        copy.seen = seen || present;
        copy.studied = real.studied;
        copy.asKnown = !real.studied && present;
        copy.raised = real.raised;
        copy.ghost = real.ghost;
        copy.shown.addAll(real.shown);
        copy.history.addAll(real.history);
        copy.regretsUsed.addAll(real.regretsUsed);
        copy.spoke.addAll(List.of(Voice.Occasion.values()));
        return copy;
    }

    private static Hero hero(GameState from) {
        Hero real = from.hero;
        Hero hero = new Hero(actor(real.body));
        hero.body.id = Actor.HERO_ID;
        hero.body.cooldowns.putAll(real.body.cooldowns);
        hero.xl = real.xl;
        hero.mp = real.mp;
        hero.god = real.god;
        hero.pietyTenths = real.pietyTenths;
        hero.spells.putAll(real.spells);
        hero.discoveries.addAll(real.discoveries);
        hero.gifts.addAll(real.gifts);
        hero.bequests.addAll(real.bequests);
        real.skills.forEach((skill, study) -> hero.study(skill).level = study.level);
        for (char letter : real.pack.letters()) {
            Item item = real.pack.get(letter);
            Slot slot = from.kind(item).slot();
            if (slot == null ? ItemNames.knowsAll(from, item) : real.pack.isEquipped(letter)) {
                hero.pack.add(letter, item);
                Optional.ofNullable(slot).ifPresent(worn -> hero.pack.equip(letter, worn));
            }
        }
        return hero;
    }

    private static Actor actor(Actor real) {
        Actor copy = new Actor(real.kind, real.pos, real.hp);
        copy.bonesId = real.bonesId;
        copy.ally = real.ally;
        copy.noticed = true;
        copy.activity = real.activity;
        copy.expiresAt = real.expiresAt;
        copy.stage = real.stage;
        copy.distinction = real.distinction;
        real.statuses().forEach((id, affliction) -> copy.afflict(id, affliction.fromNobody()));
        return copy;
    }

    private static Pack pack(Pack real, Predicate<Item> kept) {
        Pack pack = new Pack();
        real.letters().stream()
                .filter(letter -> kept.test(real.get(letter)))
                .forEach(letter -> pack.add(letter, real.get(letter)));
        return pack;
    }
}
