package charnel.store.save;

import static charnel.store.json.Bounds.each;
import static charnel.store.json.Bounds.known;
import static charnel.store.json.Bounds.range;
import static charnel.store.json.Bounds.require;
import static charnel.store.json.Bounds.within;
import static charnel.store.save.LevelCheck.MANY;

import charnel.bones.Departed;
import charnel.bones.Inherited;
import charnel.bones.Visitation;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.basic.Skill;
import charnel.content.creature.Progression;
import charnel.content.dead.Bequest;
import charnel.content.floor.Branch;
import charnel.engine.world.Atlas;
import charnel.engine.world.Encounter;
import charnel.engine.world.Hero;
import charnel.engine.world.World;
import charnel.protocol.Prompt;
import charnel.protocol.Setup;
import charnel.store.bones.BonesCheck;
import charnel.store.bones.BonesFile;
import charnel.store.bones.LifeCheck;
import charnel.store.json.Bounds;
import charnel.store.json.FieldError;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Throws a {@link FieldError} for a saved world that names unknown content or does not hang together. It checks no
 * amounts against the catalogue, so that saves survive balance changes.
 */
public final class WorldCheck {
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
            new LevelCheck(catalogue, world, level).check();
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
        LevelCheck floor = new LevelCheck(catalogue, world, Objects.requireNonNull(world.levels.get(met.place)));
        within("remains", met.remains, floor::onMap);
        range("offers", met.offers, 0, MANY);
        range("heroXl", met.heroXl, 0, Progression.MAX_XL);
        each("history", met.history, MANY, LifeCheck::entry);
        within("wish", met.wish, wish -> {
            within("floor", wish.floor, this::place);
            within("goal", wish.goal, floor::onMap);
            range("turns", wish.turns, 0, Integer.MAX_VALUE);
        });
    }

    private void prompt(Prompt prompt, World world) {
        require("bonesId", prompt.topic() == null || prompt.bonesId() != null, "is missing");
        LevelCheck.wasMet(prompt.bonesId(), world);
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
        LevelCheck floor = new LevelCheck(catalogue, world, world.level());
        range("xl", hero.xl, 1, Progression.MAX_XL);
        within("body", hero.body, body -> {
            require("id", body.isHero(), "is not the hero's");
            floor.actor(body);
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
        within("pack", hero.pack, floor::pack);
        each("bequests", hero.bequests, Bequest.MOST_HELD, this::inherited);
    }

    private void place(Place place) {
        if (!places.contains(place)) {
            throw new FieldError("is no floor of this game");
        }
    }
}
