package charnel.content.check;

import charnel.content.Catalogue;
import charnel.content.Layout;
import charnel.content.Mark;

/** Checks a drawn layout: its glyphs and references, and that a ghost vault is sealed. */
record LayoutCheck(Catalogue catalogue) {
    void setPiece(Field field, Layout layout) {
        field.at("rows").filled(layout.rows());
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

    void ghostVault(Field field, Layout layout) {
        setPiece(field, layout);
    }

    private void site(Field field, Layout.Site site) {
        field.at("branch")
                .names(site.branch(), catalogue.branches(), "branch")
                .ifPresent(branch -> BranchCheck.floors(
                        field, Math.max(1, site.from()), site.to() == 0 ? branch.floors() : site.to(), branch));
    }

    private void mark(Field field, Mark mark) {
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
