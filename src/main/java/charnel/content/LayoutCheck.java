package charnel.content;

import charnel.grid.DistanceMap;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.grid.Size;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what is wrong with a drawn layout: unknown marks, leaking seals, hidden ghosts and ground that cannot be reached. */
final class LayoutCheck {
    private static final int GHOST_PLACES = 3;
    /** Room for the outer wall and a walkway. */
    private static final int MARGIN = 2;

    private final Catalogue catalogue;
    private final Layout layout;
    private final Drawing drawing;
    private final Size size;
    private final boolean whole;
    private final BiConsumer<String, String> fault;

    /** Each fault is given as a field and what is wrong with it. */
    LayoutCheck(Catalogue catalogue, Layout layout, BiConsumer<String, String> fault) {
        this.catalogue = catalogue;
        this.layout = layout;
        this.fault = fault;
        this.whole = layout.use() == Layout.Use.ARENA
                || (layout.use() == Layout.Use.REQUIRED
                        && places().stream()
                                .anyMatch(place ->
                                        catalogue.branch(place).design().plans().isEmpty()));
        int margin = whole ? 0 : MARGIN;
        this.drawing = Drawing.of(layout).placed(new Pos(margin, margin), false, false);
        this.size = new Size(layout.size().width() + 2 * margin, layout.size().height() + 2 * margin);
    }

    void checkAsVault() {
        if (isReadable()) {
            require(!drawing.find(mark -> mark.prize() != null).isEmpty(), "rows", "a vault needs some loot");
            require(
                    drawing.find(mark -> mark.ground().isStairs()
                                    || mark.ground() == Terrain.ALTAR
                                    || mark.ground() == Terrain.SHOP)
                            .isEmpty(),
                    "rows",
                    "a vault cannot hold stairs, an altar or a shop");
            require(
                    layout.legend().stream().noneMatch(this::isOneOfAKind),
                    "legend",
                    "a vault cannot hold a key or a unique monster");
            checkSeal();
        }
    }

    void checkAsSetPiece() {
        if (!isReadable()) {
            return;
        }
        if (layout.use() == Layout.Use.ARENA) {
            checkSeal();
            return;
        }
        require(
                drawing.find(mark -> mark.ground() == Terrain.RUNED_DOOR || mark.ground() == Terrain.TRANSPORTER)
                        .isEmpty(),
                "rows",
                "only a ghost vault can have a runed door or a transporter");
        require(
                layout.legend().stream().noneMatch(this::isOneOfAKind)
                        || (layout.use() == Layout.Use.REQUIRED && places().size() == 1 && isBottom(places().get(0))),
                "legend",
                "a key or a unique monster belongs in a required piece on the last floor of one branch");
        checkStairs();
        requireReached(whole ? drawing.find(mark -> mark.ground() == Terrain.STAIRS_UP) : List.of(new Pos(0, 0)));
    }

    private boolean isReadable() {
        boolean readable = require(
                        size.width() <= Design.LARGEST.width() && size.height() <= Design.LARGEST.height(),
                        "rows",
                        "it is too large for a floor")
                && require(!drawing.marks().isEmpty(), "rows", "nothing is drawn");
        for (int y = 0; y < layout.rows().size(); y++) {
            for (char glyph : layout.rows().get(y).toCharArray()) {
                readable &= require(
                        glyph == Layout.BLANK || layout.mark(glyph).isPresent(),
                        "rows[" + y + "]",
                        "'" + glyph + "' is not a terrain, a standard mark or in the legend");
            }
        }
        for (int i = 0; i < layout.sites().size(); i++) {
            readable &= names(catalogue.branches(), layout.sites().get(i).branch(), "sites[" + i + "].branch");
        }
        for (int i = 0; i < layout.legend().size(); i++) {
            readable &= isKnown(layout.legend().get(i), "legend[" + i + "]");
        }
        return readable
                && require(
                        !whole
                                || drawing.find(mark -> mark.ground() != Terrain.WALL).stream()
                                        .noneMatch(size::isEdge),
                        "rows",
                        "a whole floor needs wall all round its edge");
    }

    private boolean isKnown(Mark mark, String field) {
        return names(catalogue.monsters(), mark.monster(), field + ".monster")
                && names(catalogue.items(), mark.item(), field + ".item")
                && names(catalogue.branches(), mark.leadsTo(), field + ".leadsTo")
                && require(
                        catalogue
                                .monsters()
                                .find(mark.monster())
                                .map(kind -> mark.ground().holds(kind.stats()))
                                .orElse(true),
                        field + ".terrain",
                        "that monster cannot stand on " + mark.ground().label());
    }

    private boolean names(Index<?> index, @Nullable String id, String field) {
        return require(id == null || index.has(id), field, "nothing has the id \"" + id + "\"");
    }

    private boolean isOneOfAKind(Mark mark) {
        return catalogue
                        .monsters()
                        .find(mark.monster())
                        .filter(MonsterKind::unique)
                        .isPresent()
                || catalogue
                        .items()
                        .find(mark.item())
                        .filter(kind -> kind.category() == ItemCategory.KEY)
                        .isPresent();
    }

    private void checkStairs() {
        require(
                drawing.find(mark -> mark.ground() == Terrain.STAIRS_UP).size() == (whole ? 1 : 0),
                "rows",
                "a whole floor needs one staircase up, and any other piece none");
        for (Mark mark : drawing.marks().values()) {
            Branch.Entrance entrance = catalogue
                    .branches()
                    .find(mark.leadsTo())
                    .map(Branch::entrance)
                    .orElse(null);
            boolean certain = entrance != null
                    && layout.use() == Layout.Use.REQUIRED
                    && entrance.from() == entrance.to()
                    && places().stream()
                            .allMatch(place ->
                                    place.branch().equals(entrance.branch()) && place.number() == entrance.from());
            require(
                    (mark.ground() != Terrain.STAIRS_DOWN && mark.leadsTo() == null) || certain,
                    "legend",
                    "stairs down must lead to a branch that always starts on this piece's floor");
        }
    }

    private void checkSeal() {
        Set<Pos> inside = drawing.inside();
        List<Pos> doors = drawing.find(mark -> mark.ground() == Terrain.RUNED_DOOR);
        List<Pos> transporters = drawing.find(mark -> mark.ground() == Terrain.TRANSPORTER);
        List<Pos> landings = transporters.stream().filter(inside::contains).toList();
        boolean sound = require(
                        drawing.ghostPlaces().size() == GHOST_PLACES
                                && !drawing.find(mark -> mark.occupant() == Mark.Occupant.GHOST)
                                        .isEmpty(),
                        "rows",
                        "a vault needs three places marked W or w, at least one of them W")
                && require(
                        inside.stream()
                                .flatMap(pos -> pos.neighbours().stream())
                                .allMatch(drawing.marks()::containsKey),
                        "rows",
                        "the seal leaks: wall or glass must close it in, at the corners too")
                && require(
                        doors.isEmpty()
                                ? transporters.size() == 2 && landings.size() == 1
                                : doors.size() == 1 && transporters.isEmpty(),
                        "rows",
                        "a vault needs one runed door, or one transporter outside and one inside")
                && require(
                        inside.containsAll(drawing.find(Mark::holdsSomething)),
                        "rows",
                        "every guard and all loot must be inside the seal");
        if (sound) {
            List<Pos> outside = size.positions().stream()
                    .filter(pos -> !inside.contains(pos) && isPath(at(pos)) && !size.isEdge(pos))
                    .toList();
            requireReached(
                    Stream.concat(outside.stream().limit(1), landings.stream()).toList());
            requireSeen(outside);
        }
    }

    /** All ground must be reached without setting off a trap, so that no teleport can strand a hero on it. */
    private void requireReached(List<Pos> starts) {
        DistanceMap walk = DistanceMap.from(starts, size, pos -> isPath(at(pos)) || at(pos) == Terrain.RUNED_DOOR);
        drawing.find(mark -> isPath(mark.ground()) || mark.ground() == Terrain.RUNED_DOOR).stream()
                .filter(pos -> !walk.reaches(pos))
                .findFirst()
                .ifPresent(pos -> faultAt(pos, "cannot be reached on foot"));
    }

    private void requireSeen(List<Pos> outside) {
        BitSet seen = new BitSet();
        for (Pos pos : outside) {
            seen.or(FieldOfView.from(
                    pos, FieldOfView.RADIUS, size, index -> at(size.pos(index)).blocksSight()));
        }
        drawing.find(Mark::holdsSomething).stream()
                .filter(pos -> !seen.get(size.index(pos)))
                .findFirst()
                .ifPresent(pos -> faultAt(pos, "cannot be seen from outside"));
    }

    private static boolean isPath(Terrain terrain) {
        return terrain.isWalkable() && terrain != Terrain.TRAP && terrain != Terrain.TRANSPORTER;
    }

    private Terrain at(Pos pos) {
        Mark mark = drawing.marks().get(pos);
        return mark != null ? mark.ground() : whole ? Terrain.WALL : Terrain.FLOOR;
    }

    private List<Place> places() {
        return catalogue.places().stream().filter(layout::suits).toList();
    }

    private boolean isBottom(Place place) {
        return place.number() == catalogue.branch(place).floors();
    }

    private void faultAt(Pos pos, String problem) {
        int margin = whole ? 0 : MARGIN;
        fault.accept("rows[" + (pos.y() - margin) + "]", "column " + (pos.x() - margin + 1) + " " + problem);
    }

    private boolean require(boolean holds, String field, String problem) {
        if (!holds) {
            fault.accept(field, problem);
        }
        return holds;
    }
}
