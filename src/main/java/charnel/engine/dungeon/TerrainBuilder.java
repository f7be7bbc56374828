package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.content.floor.Drawing;
import charnel.content.floor.FloorDesign;
import charnel.content.floor.Layout;
import charnel.grid.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes a floor's terrain: carves it, sets drawn pieces into it, and joins it all up. */
record TerrainBuilder(FloorSpec floor, Rng rng) {
    private static final int TRIES = 200;
    private static final int PATIENCE = 10;
    private static final int GROWTH = 50;
    private static final int LEAST_PERCENT = 80;
    private static final int MOST_PERCENT = 120;
    private static final int LONGEST_CYCLE = 7;
    private static final int SMALLEST_AREA = 650;

    /** Terrain whose paths all join, with the set pieces on it and a block of rock where its vault would be. */
    record Works(
            TerrainDraft draft,
            List<Drawing> pieces,
            @Nullable VaultSite vault) {}

    Works build(@Nullable Layout vault) {
        Optional<Layout> required = rng.weighted(pieces(Layout.Use.REQUIRED), Layout::frequency);
        if (floor.design().plans().isEmpty()) {
            return drawnWhole(required.orElseThrow());
        }
        FloorDesign.Plan plan = rng.weighted(
                        floor.design().plans(),
                        each -> each.from() <= floor.place().number() ? each.frequency() : 0)
                .orElseThrow();
        for (int tries = 0; tries < TRIES; tries++) {
            Optional<Works> works = attempt(plan, required.orElse(null), vault, tries);
            if (works.isPresent()) {
                return works.get();
            }
        }
        throw new IllegalStateException("the design and the layouts of " + floor.place() + " do not fit on one floor");
    }

    private static Works drawnWhole(Layout layout) {
        TerrainDraft draft = TerrainDraft.ofRock(layout.size());
        Drawing drawing = Drawing.of(layout);
        drawing.marks().forEach((pos, mark) -> draft.paint(pos, mark.ground()));
        return new Works(draft, List.of(drawing), null);
    }

    private Optional<Works> attempt(
            FloorDesign.Plan plan, @Nullable Layout required, @Nullable Layout vault, int failures) {
        Carver carver = Carver.of(plan.generator());
        FloorDesign design = floor.design();
        int tiles = design.tiles() + design.tilesPerFloor() * (floor.place().number() - 1);
        // After many failures, a floor that fits its pieces matters more than one of the designed size.
        int growth = Math.max(0, failures - PATIENCE) * GROWTH;
        TerrainDraft draft = TerrainDraft.ofRock(
                size(tiles * 100 / carver.openPercent() + (area(required) + area(vault)) / 4 + growth));
        carver.carving().carve(draft, Objects.requireNonNullElse(plan.filling(), Terrain.WALL), rng);
        TerrainPatches.pour(draft, design.patches(), rng);
        Optional<Works> works = setPieces(draft, required, vault);
        TerrainFinisher.fillPockets(draft);
        if (works.isEmpty() || !Tunnels.join(draft, carver.loopPercent(), rng)) {
            return Optional.empty();
        }
        int percent = draft.countPaths() * 100 / tiles;
        if (growth == 0 && (percent < LEAST_PERCENT || percent > MOST_PERCENT)) {
            return Optional.empty();
        }
        TerrainFinisher.cutShortcuts(draft, rng);
        TerrainFinisher.closeDeadEnds(draft);
        TerrainFinisher.hangDoors(draft, carver.built() ? design.doorPercent() : 0, rng);
        TerrainPatches.furnish(draft, design.patches(), rng);
        return works;
    }

    private static int area(@Nullable Layout layout) {
        return layout == null ? 0 : layout.size().area();
    }

    /** Twice as wide as it is high. */
    private static Size size(int wanted) {
        int area = Math.max(SMALLEST_AREA, wanted);
        int height = Math.min(FloorDesign.LARGEST.height(), (int) Math.round(Math.sqrt(area / 2.0)));
        return new Size(Math.min(FloorDesign.LARGEST.width(), area / height), height);
    }

    private Optional<Works> setPieces(TerrainDraft draft, @Nullable Layout required, @Nullable Layout vault) {
        SetPiecePlacer placer = new SetPiecePlacer(draft, rng);
        List<Drawing> pieces = new ArrayList<>();
        if (required != null) {
            placer.set(required).ifPresent(pieces::add);
        }
        Optional<Drawing> tomb = vault == null ? Optional.empty() : placer.set(vault);
        if ((required != null && pieces.isEmpty()) || (vault != null && tomb.isEmpty())) {
            return Optional.empty();
        }
        List<Layout> optional = pieces(null);
        for (int i = floor.design().setPieces().roll(rng); i > 0 && !optional.isEmpty(); i--) {
            Optional<Layout> layout = rng.weighted(optional, Layout::frequency);
            layout.ifPresent(chosen -> optional.removeIf(other -> other.id().equals(chosen.id())));
            layout.flatMap(chosen -> placer.set(chosen)).ifPresent(pieces::add);
        }
        VaultSite site = tomb.map(VaultSite::new).orElse(null);
        if (site != null) {
            site.wallUp(draft.ground);
        }
        return Optional.of(new Works(draft, pieces, site));
    }

    private List<Layout> pieces(Layout.@Nullable Use use) {
        List<Layout> suited = new ArrayList<>();
        for (Layout layout : floor.catalogue().setPieces().all()) {
            if (layout.use() == use && layout.suits(floor.place()) && (use != null || isInTurn(layout))) {
                suited.add(layout);
            }
        }
        return suited;
    }

    /** An optional piece is allowed only on every nth floor of a branch, so that one game seldom sees it twice. */
    private boolean isInTurn(Layout layout) {
        int cycle = Math.min(LONGEST_CYCLE, floor.branch().floors());
        return Rng.stream(floor.seed(), layout.id() + " turn").below(cycle)
                == floor.place().number() % cycle;
    }
}
