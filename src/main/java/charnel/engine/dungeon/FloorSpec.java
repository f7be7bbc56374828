package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.creature.MonsterKind;
import charnel.content.floor.Branch;
import charnel.content.floor.FloorDesign;
import charnel.engine.world.Atlas;
import charnel.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The inputs for building one floor: its place and design, and what the game's seed decides. */
public record FloorSpec(Catalogue catalogue, Atlas atlas, long seed, Place place) {
    public static FloorSpec of(Catalogue catalogue, World world, Place place) {
        return new FloorSpec(catalogue, world.atlas, world.setup.seed(), place);
    }

    /** This floor's own stream for one purpose. */
    public Rng rng(String purpose) {
        return Rng.stream(seed, place + " " + purpose);
    }

    public Branch branch() {
        return catalogue.branch(place);
    }

    public FloorDesign design() {
        return branch().design();
    }

    public int danger() {
        return catalogue.danger(place);
    }

    public int depth() {
        return atlas.depth(place);
    }

    public boolean isBottom() {
        return place.number() == branch().floors();
    }

    /** Where its staircase up leads, if it has one. */
    public Optional<Place> above() {
        return place.number() > 1
                ? Optional.of(branch().place(place.number() - 1))
                : Optional.ofNullable(atlas.entrances().get(place.branch()));
    }

    /** Where its staircases down lead: the next floor, then the branches that start here. */
    public List<Place> below() {
        List<Place> below = new ArrayList<>();
        if (!isBottom()) {
            below.add(branch().place(place.number() + 1));
        }
        for (Branch branch : catalogue.branches().all()) {
            if (place.equals(atlas.entrances().get(branch.id()))) {
                below.add(branch.place(1));
            }
        }
        return below;
    }

    public List<MonsterKind> uniques() {
        List<MonsterKind> uniques = new ArrayList<>();
        for (MonsterKind kind : catalogue.monsters().all()) {
            if (place.equals(atlas.uniques().get(kind.id())) && AtlasMaker.roams(catalogue, kind)) {
                uniques.add(kind);
            }
        }
        return uniques;
    }
}
