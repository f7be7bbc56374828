package charnel.store.upgrade;

import charnel.content.Catalogue;
import charnel.content.basic.Index;
import charnel.content.basic.Place;
import charnel.content.creature.MonsterKind;
import charnel.content.floor.Layout;
import charnel.content.floor.Mark;
import charnel.engine.world.Atlas;
import charnel.engine.world.BranchOutline;
import charnel.engine.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The present content in the shape of the world that a game began in, so that the rules need not know of any other. */
public final class GameCatalogue {
    private final Catalogue present;
    private final Atlas atlas;
    private final List<KeptBranch> branches;

    private GameCatalogue(Catalogue present, Atlas atlas) {
        this.present = present;
        this.atlas = atlas;
        branches = atlas.outline().stream()
                .map(outline -> KeptBranch.of(outline, present))
                .toList();
    }

    /** The world's outline must have been checked. */
    public static Catalogue of(Catalogue present, World world) {
        boolean same = world.atlas.outline().equals(BranchOutline.of(present));
        return new KeysLeft(same ? present : new GameCatalogue(present, world.atlas).reshaped(), world)
                .withDoorsThatOpen();
    }

    private Catalogue reshaped() {
        return new RecordCopy<>(present)
                .with(
                        "branches",
                        new Index<>(branches.stream().map(KeptBranch::branch).toList()))
                .with(
                        "monsters",
                        new Index<>(present.monsters().all().stream()
                                .map(this::rehomed)
                                .toList()))
                .with("ghostVaults", resited(present.ghostVaults()))
                .with("setPieces", resited(present.setPieces()))
                .make();
    }

    private MonsterKind rehomed(MonsterKind kind) {
        List<MonsterKind.Habitat> habitats = kind.habitats().stream()
                .flatMap(habitat -> branches.stream()
                        .flatMap(branch -> branch.floorsLike(habitat::covers))
                        .map(place -> new RecordCopy<>(habitat)
                                .with("branch", place.branch())
                                .with("from", place.number())
                                .with("to", place.number())
                                .make()))
                .toList();
        return new RecordCopy<>(kind).with("habitats", habitats).make();
    }

    private Index<Layout> resited(Index<Layout> layouts) {
        return new Index<>(layouts.all().stream()
                .flatMap(layout -> layout.sites().isEmpty() ? Stream.of(layout) : resited(layout).stream())
                .toList());
    }

    /** Nothing if none of its floors is in this game. */
    private Optional<Layout> resited(Layout layout) {
        List<Place> places = branches.stream()
                .flatMap(branch -> layout.use() == Layout.Use.REQUIRED
                        ? branch.floorsNeeding(layout)
                        : branch.floorsLike(layout::suits))
                .toList();
        if (places.isEmpty()) {
            return Optional.empty();
        }
        List<Layout.Site> sites = places.stream()
                .map(place -> new Layout.Site(place.branch(), place.number(), place.number()))
                .toList();
        List<Mark> legend =
                layout.legend().stream().map(mark -> fitted(mark, places)).toList();
        return Optional.of(new RecordCopy<>(layout)
                .with("sites", sites)
                .with("legend", legend)
                .make());
    }

    /** Takes away a gate or a key that this game does not have on those floors. */
    private Mark fitted(Mark mark, List<Place> places) {
        RecordCopy<Mark> copy = new RecordCopy<>(mark);
        String leadsTo = mark.leadsTo();
        if (leadsTo != null
                && !places.stream()
                        .allMatch(place -> place.equals(atlas.entrances().get(leadsTo)))) {
            copy.with("terrain", null).with("leadsTo", null);
        }
        if (BranchOutline.isKey(present, mark.item())
                && branches.stream()
                        .filter(kept -> kept.branch().id().equals(places.get(0).branch()))
                        .noneMatch(kept -> kept.keys().contains(mark.item()))) {
            copy.with("item", null);
        }
        return copy.make();
    }
}
