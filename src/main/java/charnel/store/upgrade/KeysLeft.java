package charnel.store.upgrade;

import charnel.content.Catalogue;
import charnel.content.basic.Index;
import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import charnel.engine.dungeon.FloorSpec;
import charnel.engine.world.BranchOutline;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Counts the keys that a game in progress can still have. */
record KeysLeft(Catalogue catalogue, World world) {
    /** The catalogue, in which no branch needs more keys than can be had outside it. */
    Catalogue withDoorsThatOpen() {
        List<Branch> branches =
                catalogue.branches().all().stream().map(this::openable).toList();
        return branches.equals(catalogue.branches().all())
                ? catalogue
                : new RecordCopy<>(catalogue)
                        .with("branches", new Index<>(branches))
                        .make();
    }

    private Branch openable(Branch branch) {
        int keys = branch.keysNeeded() == 0 ? 0 : keysOutside(branch);
        return keys >= branch.keysNeeded()
                ? branch
                : new RecordCopy<>(branch).with("keysNeeded", keys).make();
    }

    private int keysOutside(Branch locked) {
        Stream<String> unfound = catalogue.places().stream()
                .filter(place -> !isWithin(catalogue.branch(place), locked))
                .flatMap(this::itemsOn)
                .filter(id -> BranchOutline.isKey(catalogue, id));
        return (int) Stream.concat(world.hero.keys.stream(), unfound).distinct().count();
    }

    private boolean isWithin(Branch branch, Branch outer) {
        Branch.Entrance entrance = branch.entrance();
        return branch.id().equals(outer.id())
                || (entrance != null && isWithin(catalogue.branches().get(entrance.branch()), outer));
    }

    private Stream<String> itemsOn(Place place) {
        Level level = world.levels.get(place);
        if (level == null) {
            return Stream.concat(
                    BranchOutline.keysOn(catalogue, place).stream()
                            .min(Comparator.comparingInt(List::size))
                            .orElse(List.of())
                            .stream(),
                    FloorSpec.of(catalogue, world, place).uniques().stream().flatMap(kind -> kind.drops().stream()));
        }
        return Stream.concat(
                level.items.all().map(Item::kind),
                level.monsters().stream()
                        .flatMap(monster -> catalogue.monsters().find(monster.kind).stream())
                        .flatMap(kind -> kind.drops().stream()));
    }
}
