package charnel.content.check;

import charnel.content.Catalogue;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.creature.MonsterKind;
import charnel.content.floor.Branch;
import charnel.content.floor.Drawing;
import charnel.content.floor.FloorDesign;
import charnel.content.floor.Layout;
import charnel.content.floor.Mark;
import charnel.grid.DistanceMap;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.grid.Size;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Checks that a well-formed layout can be played: all of it reached, a vault seen into, and nothing needed shut away. */
final class DrawingCheck {
    private static final int GHOST_PLACES = 3;
    /** A piece is tried with a walkway around it, and the floor's outer wall around that. */
    private static final int MARGIN = 2;

    private final Catalogue catalogue;
    private final DataField field;
    private final DataField rows;
    private final Layout layout;
    private final boolean whole;
    private final int margin;
    private final Drawing drawing;
    private final Size size;

    DrawingCheck(Catalogue catalogue, DataField field, Layout layout, boolean whole) {
        this.catalogue = catalogue;
        this.field = field;
        this.rows = field.at("rows");
        this.layout = layout;
        this.whole = whole;
        this.margin = whole ? 0 : MARGIN;
        this.drawing = Drawing.of(layout).placed(new Pos(margin, margin), false, false);
        this.size = new Size(layout.size().width() + 2 * margin, layout.size().height() + 2 * margin);
    }

    void ghostVault() {
        rows.require(
                drawing.find(mark -> mark.ground().isStairs()
                                || mark.ground() == Terrain.ALTAR
                                || mark.ground() == Terrain.SHOP)
                        .isEmpty(),
                "cannot hold stairs, an altar or a shop");
        field.at("legend")
                .require(
                        layout.legend().stream().noneMatch(this::isOneOfAKind),
                        "cannot hold a key or a unique monster");
        catalogue.setPieces().all().stream()
                .filter(piece -> piece.use() == Layout.Use.REQUIRED && !fitsBeside(piece))
                .forEach(piece -> rows.require(false, "is too large to share a floor with \"" + piece.id() + "\""));
        sealedIn();
    }

    void setPiece() {
        if (whole
                && !nowhere(
                        drawing.find(mark -> mark.ground() != Terrain.WALL),
                        size::isEdge,
                        "must be wall, as it is the edge of the floor")) {
            return;
        }
        if (layout.use() == Layout.Use.ARENA) {
            sealedIn();
            return;
        }
        List<Place> places = places();
        boolean onceAGame = layout.use() == Layout.Use.REQUIRED
                && places.size() == 1
                && places.get(0).number() == catalogue.branch(places.get(0)).floors();
        field.at("legend")
                .require(
                        onceAGame || layout.legend().stream().noneMatch(this::isOneOfAKind),
                        "may hold a key or a unique monster only if it is required on the last floor of one branch");
        rows.require(
                tiles(Terrain.RUNED_DOOR).isEmpty()
                        && tiles(Terrain.TRANSPORTER).isEmpty(),
                "cannot have a runed door or a transporter, which are for ghost vaults");
        nowhere(
                drawing.find(this::isStrayStaircase),
                pos -> true,
                "must lead to a branch that always starts on this piece's floor");
        if (rows.require(
                tiles(Terrain.STAIRS_UP).size() == (whole ? 1 : 0),
                whole ? "must have one staircase up" : "cannot have a staircase up unless it is a whole floor")) {
            reachedFrom(whole ? tiles(Terrain.STAIRS_UP) : List.of(new Pos(0, 0)));
        }
    }

    private void sealedIn() {
        Set<Pos> inside = drawing.inside();
        List<Pos> outside = size.positions().stream()
                .filter(pos -> !inside.contains(pos) && at(pos).isPath() && !size.isEdge(pos))
                .toList();
        rows.require(
                drawing.ghostPlaces().size() == GHOST_PLACES,
                "must have three places marked W or w, so that companions can come along");
        nowhere(drawing.find(Mark::holdsSomething), pos -> !inside.contains(pos), "is outside the seal");
        reachedFrom(Stream.concat(
                        outside.stream().limit(1),
                        tiles(Terrain.TRANSPORTER).stream().filter(inside::contains))
                .toList());
        BitSet seen = new BitSet();
        outside.forEach(pos -> seen.or(FieldOfView.from(
                pos, FieldOfView.RADIUS, size, index -> at(size.pos(index)).blocksSight())));
        nowhere(drawing.find(Mark::holdsSomething), pos -> !seen.get(size.index(pos)), "cannot be seen from outside");
    }

    /** All ground counts, not just what holds something, since a teleport could strand a hero on any of it. */
    private void reachedFrom(List<Pos> starts) {
        DistanceMap walk = DistanceMap.from(starts, size, pos -> at(pos).isPath() || at(pos) == Terrain.RUNED_DOOR);
        List<Pos> needed = drawing.find(mark -> mark.ground().isPath()
                || mark.ground() == Terrain.RUNED_DOOR
                || mark.item() != null
                || mark.prize() != null);
        nowhere(needed, pos -> !walk.reaches(pos), "cannot be reached on foot, without a trap");
    }

    private boolean fitsBeside(Layout piece) {
        boolean meet = places().stream()
                .anyMatch(place -> piece.suits(place) && catalogue.branch(place).holdsBones());
        return !meet
                || size.width() + piece.size().width() + 2 * MARGIN <= FloorDesign.LARGEST.width()
                || size.height() + piece.size().height() + 2 * MARGIN <= FloorDesign.LARGEST.height();
    }

    private boolean isOneOfAKind(Mark mark) {
        return catalogue.monsters().has(mark.monster(), MonsterKind::unique)
                || catalogue.items().has(mark.item(), kind -> kind.category() == ItemCategory.KEY);
    }

    private boolean isStrayStaircase(Mark mark) {
        Branch.Entrance entrance =
                catalogue.branches().find(mark.leadsTo()).map(Branch::entrance).orElse(null);
        boolean certain = entrance != null
                && layout.use() == Layout.Use.REQUIRED
                && entrance.from() == entrance.to()
                && places().stream()
                        .allMatch(
                                place -> place.branch().equals(entrance.branch()) && place.number() == entrance.from());
        return !certain && (mark.ground() == Terrain.STAIRS_DOWN || mark.leadsTo() != null);
    }

    /** Reports the first bad tile, and returns true if there is none. */
    private boolean nowhere(List<Pos> tiles, Predicate<Pos> wrong, String problem) {
        return tiles.stream()
                .filter(wrong)
                .findFirst()
                .map(pos ->
                        rows.at(pos.y() - margin).require(false, "column " + (pos.x() - margin + 1) + " " + problem))
                .orElse(true);
    }

    private List<Pos> tiles(Terrain terrain) {
        return drawing.find(mark -> mark.ground() == terrain);
    }

    private Terrain at(Pos pos) {
        Mark mark = drawing.marks().get(pos);
        Terrain undrawn = whole ? Terrain.WALL : Terrain.FLOOR;
        return mark == null ? undrawn : mark.ground();
    }

    private List<Place> places() {
        return catalogue.places().stream().filter(layout::suits).toList();
    }
}
