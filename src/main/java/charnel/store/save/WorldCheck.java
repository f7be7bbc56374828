package charnel.store.save;

import static charnel.store.json.Bounds.each;
import static charnel.store.json.Bounds.range;
import static charnel.store.json.Bounds.require;
import static charnel.store.json.Bounds.within;

import charnel.bones.Departed;
import charnel.bones.Inherited;
import charnel.bones.Visitation;
import charnel.content.Catalogue;
import charnel.content.basic.Index;
import charnel.content.basic.Place;
import charnel.content.basic.Skill;
import charnel.content.basic.Slot;
import charnel.content.creature.Progression;
import charnel.content.dead.Bequest;
import charnel.content.floor.Branch;
import charnel.engine.world.Actor;
import charnel.engine.world.Atlas;
import charnel.engine.world.Encounter;
import charnel.engine.world.Hero;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Pack;
import charnel.engine.world.Piles;
import charnel.engine.world.World;
import charnel.ghost.GhostBody;
import charnel.grid.Pos;
import charnel.protocol.Prompt;
import charnel.protocol.Setup;
import charnel.protocol.Waypoint;
import charnel.store.bones.BonesCheck;
import charnel.store.bones.BonesFile;
import charnel.store.bones.LifeCheck;
import charnel.store.json.Bounds;
import charnel.store.json.FieldError;
import charnel.text.Clean;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Throws a {@link FieldError} for a saved world that names unknown content or does not hang together. It checks no
 * amounts against the catalogue, so that saves survive balance changes.
 */
public final class WorldCheck {
    private static final int MANY = 100_000;
    private static final int MOST_DISTINGUISHED = 10_000;
    private final Catalogue catalogue;
    private final BonesFile format;
    private final List<Place> places;

    public WorldCheck(Catalogue catalogue) {
        this(catalogue, catalogue);
    }

    /** The dead come from a store, and so have their places in the present content rather than in this game's. */
    WorldCheck(Catalogue catalogue, Catalogue present) {
        format = new BonesFile(present);
        this.catalogue = catalogue;
        places = catalogue.places();
    }

    public void setup(Setup setup) {
        require("name", !setup.name().isBlank(), "is blank");
        Bounds.length("name", setup.name(), BonesCheck.LONGEST_NAME);
        Bounds.length("player", setup.player(), BonesCheck.LONGEST_NAME);
        within("species", setup.species(), known(catalogue.species(), "species"));
        within("background", setup.background(), known(catalogue.backgrounds(), "background"));
        within("ghosts", setup.ghosts(), known(catalogue.ruleSets(), "rule set"));
        within("vaultChance", setup.vaultChance(), percent -> Bounds.between(percent, 0, 100));
        within("awaits", setup.awaits(), BonesCheck::id);
        within(
                "daily",
                setup.daily(),
                daily -> require("date", daily.date().matches("\\d{4}-\\d\\d-\\d\\d"), "is not a date"));
        each("vows", setup.vows(), MANY, known(catalogue.vows(), "vow"));
        require("vows", Set.copyOf(setup.vows()).size() == setup.vows().size(), "names a vow twice");
    }

    void visitations(Map<Place, Visitation> visitations) {
        Consumer<Departed> usable = departed -> {
            within("bones", departed.bones(), format::check);
            each("history", departed.history(), MANY, LifeCheck::entry);
        };
        each("visitations", visitations, MANY, (place, visit) -> {
            place(place);
            each("vault", visit.vault(), MANY, usable);
            each("returned", visit.returned(), MANY, usable);
            within("grave", visit.grave(), usable);
            within("keeper", visit.keeper(), usable);
            within("leastKeeper", visit.leastKeeper(), format::check);
            each("stains", visit.stains(), MANY, usable);
            each("awaited", visit.awaited(), MANY, awaited -> {
                within("departed", awaited.departed(), usable);
                within("nemesis", awaited.nemesis(), usable);
                require(
                        "place",
                        places.stream().map(Place::toString).anyMatch(awaited.place()::equals),
                        "is no floor of this game");
            });
        });
    }

    void world(World world) {
        within("setup", world.setup, this::setup);
        require("ending", world.ending == null, "cannot be in a save");
        require("place", world.levels.containsKey(world.place), "is not among the levels");
        range("time", world.time, 0, Integer.MAX_VALUE);
        within("atlas", world.atlas, this::atlas);
        within("hero", world.hero, hero -> hero(hero, world));
        visitations(world.visitations);
        each("levels", world.levels, MANY, (place, level) -> {
            place(place);
            require("place", place.equals(level.place), "is not the place that it is filed under");
            level(level, world);
        });
        each("encounters", world.encounters, MANY, (id, met) -> {
            require("bonesId", id.equals(met.bonesId), "is not the id that it is filed under");
            encounter(met, world);
        });
        within(
                "pending",
                world.pending,
                pending -> within("prompt", pending.prompt(), prompt -> prompt(prompt, world)));
    }

    private void encounter(Encounter met, World world) {
        require("place", world.levels.containsKey(met.place), "is not among the levels");
        require("bonesId", wasHanded(world, met), "is not among the dead of that floor, or the awaited");
        Level level = Objects.requireNonNull(world.levels.get(met.place));
        within("remains", met.remains, pos -> onMap(pos, level));
        range("offers", met.offers, 0, MANY);
        range("heroXl", met.heroXl, 0, Progression.MAX_XL);
        each("history", met.history, MANY, LifeCheck::entry);
        within("wish", met.wish, wish -> {
            within("floor", wish.floor, this::place);
            within("goal", wish.goal, pos -> onMap(pos, level));
            range("turns", wish.turns, 0, Integer.MAX_VALUE);
        });
    }

    private void prompt(Prompt prompt, World world) {
        require("bonesId", prompt.topic() == null || prompt.bonesId() != null, "is missing");
        wasMet(prompt.bonesId(), world);
        each("choices", prompt.choices(), MANY, choice -> within("bequest", choice.bequest(), this::inherited));
    }

    /** Its burden may be gone, which does no harm. */
    private void inherited(Inherited held) {
        LifeCheck.inherited(held);
        within("bequest", held.bequest(), known(catalogue.bequests(), "bequest"));
        within("spell", held.spell(), known(catalogue.spells(), "spell"));
        within("item", held.item(), known(catalogue.items(), "item"));
        within("brand", held.brand(), known(catalogue.brands(), "brand"));
    }

    private static void wasMet(@Nullable String bonesId, World world) {
        require("bonesId", bonesId == null || world.encounters.containsKey(bonesId), "is not among the encounters");
    }

    private static boolean wasHanded(World world, Encounter met) {
        return Stream.concat(
                        world.visitations
                                .getOrDefault(met.place, Visitation.NONE)
                                .everyone(),
                        world.visitations.values().stream()
                                .filter(visit -> !visit.awaited().isEmpty())
                                .flatMap(Visitation::everyone))
                .anyMatch(departed -> departed.id().equals(met.bonesId));
    }

    private void atlas(Atlas atlas) {
        each("uniques", atlas.uniques(), MANY, (id, place) -> {
            known(catalogue.monsters(), "monster").accept(id);
            place(place);
        });
        each("entrances", atlas.entrances(), MANY, (id, place) -> {
            known(catalogue.branches(), "branch").accept(id);
            place(place);
            Branch.Entrance entrance = catalogue.branches().get(id).entrance();
            if (entrance == null || !entrance.branch().equals(place.branch())) {
                throw new FieldError("is not where that branch is entered from");
            }
        });
    }

    private void hero(Hero hero, World world) {
        range("xl", hero.xl, 1, Progression.MAX_XL);
        within("body", hero.body, body -> {
            require("id", body.isHero(), "is not the hero's");
            actor(body, world.level(), world);
        });
        within("god", hero.god, known(catalogue.gods(), "god"));
        each(
                "spells",
                hero.spells,
                MANY,
                (id, casts) -> known(catalogue.spells(), "spell").accept(id));
        each("library", hero.library, MANY, known(catalogue.spells(), "spell"));
        each("discoveries", hero.discoveries, MANY, known(catalogue.items(), "item"));
        each("keys", hero.keys, MANY, known(catalogue.items(), "item"));
        each("skills", hero.skills, MANY, (skill, study) -> {
            range("level", study.level, 0, Skill.MAX_LEVEL);
            range("target", study.target, 0, 10 * Skill.MAX_LEVEL);
        });
        range("unspentPoints", hero.unspentPoints, 0, Integer.MAX_VALUE);
        within("pack", hero.pack, this::pack);
        each("bequests", hero.bequests, Bequest.MOST_HELD, this::inherited);
    }

    private void pack(Pack pack) {
        within(
                "items",
                pack.letters(),
                letters -> letters.forEach(letter -> within(letter, pack.get(letter), this::item)));
        for (Slot slot : Slot.values()) {
            require("equipped", pack.letters().containsAll(pack.lettersIn(slot)), "names an item that is not carried");
        }
    }

    private void level(Level level, World world) {
        require("memory", level.memory.ground.size().equals(level.size()), "is not the size of its floor");
        each("monsters", level.monsters(), MANY, monster -> {
            wasMet(monster.bonesId, world);
            if (monster.bonesId == null || !monster.kind.equals(GhostBody.KIND)) {
                within("kind", monster.kind, known(catalogue.monsters(), "monster"));
            }
            actor(monster, level, world);
        });
        within("items", level.items, piles -> piles(piles, level));
        within("memory", level.memory, memory -> within("items", memory.items, piles -> piles(piles, level)));
        onMap("shops", level.shops, level, shop -> {
            each("wares", shop.wares(), MANY, this::item);
            each(
                    "listed",
                    shop.listed(),
                    MANY,
                    one -> range("index", one.index(), 0, shop.wares().size() - 1));
        });
        within(
                "memory",
                level.memory,
                memory -> each("waypoints", memory.waypoints, MANY, waypoint -> {
                    range("digit", waypoint.digit(), 0, Waypoint.LAST_DIGIT);
                    within("pos", waypoint.pos(), pos -> onMap(pos, level));
                }));
        onMap("clouds", level.clouds, level, puff -> {
            within("cloud", puff.cloud(), known(catalogue.clouds(), "cloud"));
            wasMet(puff.bonesId(), world);
            within("author", puff.author(), author -> wasMet(author.bonesId(), world));
        });
        onMap("stains", level.stains, level, BonesCheck::id);
        onMap("corpses", level.corpses, level, known(catalogue.monsters(), "monster"));
        each("subjects", level.subjects, MANY, (pos, subject) -> {
            switch (level.ground.at(pos)) {
                case ALTAR -> known(catalogue.gods(), "god").accept(subject);
                case TRAP -> known(catalogue.traps(), "trap").accept(subject);
                default -> onMap(pos, level);
            }
        });
    }

    private void actor(Actor actor, Level level, World world) {
        within("pos", actor.pos, pos -> onMap(pos, level));
        within("goal", actor.goal, pos -> onMap(pos, level));
        range("readyAt", actor.readyAt, 0, Integer.MAX_VALUE);
        range("stage", actor.stage, 0, MANY);
        each("statuses", actor.statuses(), MANY, (id, affliction) -> {
            known(catalogue.statuses(), "status").accept(id);
            wasMet(affliction.bonesId(), world);
            within("author", affliction.author(), author -> wasMet(author.bonesId(), world));
        });
        within("caller", actor.caller, author -> wasMet(author.bonesId(), world));
        within("pack", actor.pack, this::pack);
        within("order", actor.order, order -> within("post", order.post(), pos -> onMap(pos, level)));
        within("windUp", actor.windUp, windUp -> {
            within("target", windUp.target(), pos -> onMap(pos, level));
            within("from", windUp.from(), pos -> onMap(pos, level));
        });
        within("distinction", actor.distinction, distinction -> {
            range("level", distinction.level(), 0, MOST_DISTINGUISHED);
            range("hpPercent", distinction.hpPercent(), 1, MOST_DISTINGUISHED);
        });
    }

    private void piles(Piles piles, Level level) {
        within(
                "piles",
                piles.positions(),
                positions -> positions.forEach(pos -> {
                    onMap(pos, level);
                    each(pos.x() + "," + pos.y(), piles.at(pos), MANY, this::item);
                }));
    }

    private void item(Item item) {
        within("kind", item.kind(), known(catalogue.items(), "item"));
        within("brand", item.brand(), known(catalogue.brands(), "brand"));
        range("count", item.count(), 1, Integer.MAX_VALUE);
        Bounds.length("inscription", item.inscription(), BonesCheck.LONGEST_NAME);
    }

    private void place(Place place) {
        if (!places.contains(place)) {
            throw new FieldError("is no floor of this game");
        }
    }

    private static <T> void onMap(String key, Map<Pos, T> things, Level level, Consumer<T> check) {
        each(key, things, MANY, (pos, thing) -> {
            onMap(pos, level);
            check.accept(thing);
        });
    }

    private static void onMap(Pos pos, Level level) {
        if (!level.size().contains(pos)) {
            throw new FieldError("is off the map");
        }
    }

    private static Consumer<String> known(Index<?> index, String sort) {
        return id -> {
            if (!index.has(id)) {
                throw new FieldError("this content has no " + sort + " " + Clean.quoted(id));
            }
        };
    }
}
