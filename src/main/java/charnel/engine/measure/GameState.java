package charnel.engine.measure;

import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.creature.Background;
import charnel.content.creature.God;
import charnel.content.creature.MonsterKind;
import charnel.content.creature.Species;
import charnel.content.creature.Vow;
import charnel.content.dead.RuleSet;
import charnel.content.power.Status;
import charnel.content.power.Trigger;
import charnel.engine.world.Actor;
import charnel.engine.world.Hero;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.World;
import charnel.grid.Line;
import charnel.grid.Pos;
import charnel.judge.Body;
import charnel.judge.EffectJudge;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world with the catalogue that gives its ids meaning, and the look-ups that every rule needs. */
public class GameState {
    public final Catalogue catalogue;
    public final World world;
    public final Hero hero;
    public final GhostLookup dead;

    /** The hero only watches a duel between the dead. */
    public boolean onlooker;

    @SuppressWarnings("this-escape") // The lookup only keeps the reference.
    public GameState(Catalogue catalogue, World world) {
        this.catalogue = catalogue;
        this.world = world;
        this.hero = world.hero;
        this.dead = new GhostLookup(this, catalogue, world);
    }

    public Level level() {
        return world.level();
    }

    public Terrain terrain(Pos pos) {
        return level().ground.at(pos);
    }

    public int danger() {
        return catalogue.danger(world.place);
    }

    public RuleSet ruleSet() {
        return catalogue.ruleSets().get(world.setup.ghosts());
    }

    public Species species() {
        return catalogue.species().get(world.setup.species());
    }

    public Background background() {
        return catalogue.backgrounds().get(world.setup.background());
    }

    public Optional<God> god() {
        return catalogue.gods().find(hero.god);
    }

    public Stream<Vow> vows() {
        return world.setup.vows().stream().flatMap(id -> catalogue.vows().find(id).stream());
    }

    /** The powers of an actor's that go off by themselves. */
    public List<Trigger> triggers(Actor actor) {
        return profile(actor).triggers();
    }

    public ItemKind kind(Item item) {
        return catalogue.items().get(item.kind());
    }

    /** The hero, then every monster. A copy, so it is safe to loop over while they die. */
    public List<Actor> actors() {
        List<Actor> actors = new ArrayList<>();
        actors.add(hero.body);
        actors.addAll(level().monsters());
        return actors;
    }

    public @Nullable Actor actorAt(Pos pos) {
        return hero.body.pos.equals(pos) ? hero.body : level().monsterAt(pos);
    }

    public @Nullable Actor actor(int id) {
        if (id == Actor.HERO_ID) {
            return hero.body;
        }
        for (Actor monster : level().monsters()) {
            if (monster.id == id) {
                return monster;
            }
        }
        return null;
    }

    public MonsterKind kind(Actor monster) {
        return Objects.requireNonNull(profile(monster).kind(), "the hero is no kind of monster");
    }

    public Stats stats(Actor actor) {
        return profile(actor).stats();
    }

    public boolean has(Actor actor, Stat flag) {
        return stats(actor).has(flag);
    }

    public Stream<Status> statuses(Actor actor) {
        return actor.statuses().keySet().stream().map(catalogue.statuses()::get);
    }

    public Body body(Actor actor) {
        return new Body(stats(actor), actor.hp, actor.statuses().keySet(), terrain(actor.pos), actor.isHero());
    }

    public EffectJudge judge(int potency, Actor victim) {
        return new EffectJudge(catalogue, potency, body(victim));
    }

    public int maxHp(Actor actor) {
        return profile(actor).maxHp();
    }

    public boolean isBelow(int percent, Actor actor) {
        return actor.hp * 100 < maxHp(actor) * percent;
    }

    /** The hero's experience level, or a monster's hit dice. */
    public int rank(Actor actor) {
        return actor.isHero() ? hero.xl : kind(actor).hitDice();
    }

    public boolean isOnHerosSide(Actor actor) {
        return actor.isHero() || actor.ally || has(actor, Stat.CHARMED);
    }

    public boolean areFoes(Actor one, Actor other) {
        return isOnHerosSide(one) != isOnHerosSide(other);
    }

    /** Whether a body could be put on a tile now. */
    public boolean hasRoom(Pos pos, Stats body) {
        return terrain(pos).holds(body) && actorAt(pos) == null;
    }

    public boolean hasClearShot(Pos from, Pos to) {
        return Line.clear(from, to, 0, tile -> terrain(tile).blocksShots()).isPresent();
    }

    private Actor.Profile profile(Actor actor) {
        Actor.Profile profile = actor.profile;
        if (profile == null) {
            profile = StatTotals.of(this, actor);
            actor.profile = profile;
        }
        return profile;
    }
}
