package charnel.ui.look;

import charnel.bones.Inherited;
import charnel.content.dead.Bequest;
import charnel.ghost.GhostFactory;
import charnel.protocol.GhostView;
import charnel.protocol.View;
import charnel.protocol.WishView;
import charnel.sheet.BequestNames;
import charnel.sheet.Wording;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import java.util.List;

/** What a ghost wants, and what it would leave. */
record WishFields(View view, GhostView ghost) {
    /** Empty for a ghost that has told no wish. A full page adds what the wish takes. */
    Page page(boolean full) {
        WishView wish = ghost.wish();
        if (wish == null) {
            return new Page();
        }
        String wanted = English.capitalise(wish.wish().text()) + ".";
        Page page = new Page()
                .field(
                        "Wish",
                        switch (wish.state()) {
                            case TOLD ->
                                wanted + (full ? " " + wish.wish().kind().description() : "");
                            case TAKEN_UP -> wanted + " You have taken it up. " + wish.terms();
                            case GRANTED -> wanted + " You granted it.";
                            case FAILED -> wanted + " It can no longer be granted.";
                        });
        return page.field("Leaves", leaves(wish));
    }

    private Text leaves(WishView wish) {
        if (wish.letFall()) {
            return Text.of("Nothing: it fell in your care.");
        }
        int levels = ghost.levelsLeft();
        if (levels < 0) {
            return Text.of("Nothing: you have outgrown it.");
        }
        GhostFactory factory = new GhostFactory(view.catalogue());
        List<Inherited> offers = factory.bequests(ghost.departed().bones(), factory.build(ghost.departed()));
        if (offers.isEmpty()) {
            return Text.of("Nothing.");
        }
        int choices =
                wish.state() == WishView.State.FAILED ? Math.min(offers.size(), Bequest.FOR_BURIAL) : offers.size();
        Text text = Text.of("One of "
                + English.list(offers.stream().limit(choices).map(this::name).toList()) + ". ");
        if (!ghost.canBeOutgrown()) {
            return text;
        }
        return levels == 0
                ? text.and("One more level, and you outgrow it.", Ink.BAD)
                : text.and(Text.withNumbers("You outgrow it in " + (levels + 1) + " levels."));
    }

    /** Which spell it would leave is one of the things that its morgue tells. */
    private String name(Inherited offer) {
        return ghost.studied()
                ? BequestNames.of(view.catalogue(), offer)
                : Wording.name(view.catalogue().bequests(), offer.bequest());
    }
}
