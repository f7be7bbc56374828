package charnel.content.check;

import charnel.content.Catalogue;
import charnel.content.basic.Terrain;
import charnel.content.floor.Branch;
import charnel.content.floor.Drawing;
import charnel.content.floor.FloorDesign;
import charnel.content.floor.Layout;
import charnel.content.floor.Mark;
import charnel.grid.Pos;
import charnel.grid.Size;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks a drawn layout: its glyphs and references, and that a ghost vault is sealed. */
record LayoutCheck(Catalogue catalogue) {
    /** A walkway and the floor's outer wall, on both sides, with room to spare for the rest of the floor. */
    private static final int MARGINS = 8;

    private void drawn(DataField field, Layout layout) {
        field.at("rows").filled(layout.rows());
        Size size = layout.size();
        int margin = isWholeFloor(layout) ? 0 : MARGINS;
        int widest = FloorDesign.LARGEST.width() - margin;
        int tallest = FloorDesign.LARGEST.height() - margin;
        field.at("rows")
                .require(
                        size.width() <= widest && size.height() <= tallest,
                        "must fit in " + widest + " columns and " + tallest + " rows");
        field.at("rows")
                .each(
                        layout.rows(),
                        (each, row) -> row.chars()
                                .distinct()
                                .forEach(glyph -> each.require(
                                        glyph == Layout.BLANK
                                                || layout.mark((char) glyph).isPresent(),
                                        "\"" + (char) glyph + "\" is neither a standard glyph nor in the legend")));
        field.at("frequency").atLeast(layout.frequency(), 0);
        field.at("sites").each(layout.sites(), this::site);
        field.at("legend").each(layout.legend(), this::mark);
    }

    void ghostVault(DataField field, Layout layout) {
        int earlier = field.problems().size();
        drawn(field, layout);
        DataField rows = field.at("rows");
        Drawing drawing = Drawing.of(layout);
        rows.require(!drawing.find(mark -> mark.prize() != null).isEmpty(), "must have some random loot: $, !, * or &");
        sealed(rows, drawing);
        if (field.problems().size() == earlier) {
            new DrawingCheck(catalogue, field, layout, false).ghostVault();
        }
    }

    void setPiece(DataField field, Layout layout) {
        int earlier = field.problems().size();
        drawn(field, layout);
        Drawing drawing = Drawing.of(layout);
        if (layout.use() == Layout.Use.ARENA) {
            sealed(field.at("rows"), drawing);
        }
        if (layout.use() == Layout.Use.REQUIRED) {
            field.at("frequency").atLeast(layout.frequency(), 1);
            field.at("sites").filled(layout.sites());
            boolean last = catalogue.places().stream()
                    .anyMatch(place ->
                            layout.suits(place) && catalogue.branch(place).role() == Branch.Role.FINAL);
            field.at("rows").require(!last || !drawing.ghostPlaces().isEmpty(), "must have a W, for the Keeper");
        }
        if (field.problems().size() == earlier) {
            new DrawingCheck(catalogue, field, layout, isWholeFloor(layout)).setPiece();
        }
    }

    private static void sealed(DataField rows, Drawing drawing) {
        if (!rows.require(
                !drawing.find(mark -> mark.occupant() == Mark.Occupant.GHOST).isEmpty(),
                "must have a W, for a ghost")) {
            return;
        }
        Set<Pos> inside = drawing.inside();
        Optional<Pos> leak = inside.stream()
                .filter(pos -> !drawing.marks().keySet().containsAll(pos.neighbours()))
                .findFirst();
        if (leak.isPresent()) {
            rows.at(leak.get().y())
                    .require(
                            false,
                            "the vault leaks at column " + (leak.get().x() + 1)
                                    + ": close it with walls or glass, corners too");
            return;
        }
        List<Pos> doors = drawing.find(mark -> mark.ground() == Terrain.RUNED_DOOR);
        List<Pos> pads = drawing.find(mark -> mark.ground() == Terrain.TRANSPORTER);
        boolean byDoor = doors.size() == 1
                && pads.isEmpty()
                && doors.get(0).neighbours().stream().anyMatch(inside::contains);
        boolean byPads = doors.isEmpty()
                && pads.size() == 2
                && pads.stream().filter(inside::contains).count() == 1;
        rows.require(
                byDoor || byPads,
                "must have one way in: a runed door (=), or a transporter (0) outside and its twin inside");
    }

    private boolean isWholeFloor(Layout layout) {
        return layout.use() == Layout.Use.ARENA
                || (layout.use() == Layout.Use.REQUIRED
                        && catalogue.places().stream()
                                .filter(layout::suits)
                                .allMatch(place ->
                                        catalogue.branch(place).design().plans().isEmpty()));
    }

    private void site(DataField field, Layout.Site site) {
        field.at("branch")
                .names(site.branch(), catalogue.branches(), "branch")
                .ifPresent(branch -> BranchCheck.floors(
                        field, Math.max(1, site.from()), site.to() == 0 ? branch.floors() : site.to(), branch));
    }

    private void mark(DataField field, Mark mark) {
        field.at("item").names(mark.item(), catalogue.items(), "item");
        field.at("leadsTo").names(mark.leadsTo(), catalogue.branches(), "branch");
        field.at("monster")
                .names(mark.monster(), catalogue.monsters(), "monster")
                .ifPresent(kind -> field.at("terrain")
                        .require(
                                mark.ground().holds(kind.stats()),
                                kind.indefinite() + " cannot stand on "
                                        + mark.ground().label()));
    }
}
