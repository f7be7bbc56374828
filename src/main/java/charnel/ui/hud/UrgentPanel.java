package charnel.ui.hud;

import charnel.content.dead.WishKind;
import charnel.grid.Pos;
import charnel.protocol.GhostView;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.protocol.WishView;
import charnel.text.English;
import charnel.travel.Portal;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Symbol;
import charnel.ui.cell.Text;
import charnel.ui.options.Action;
import charnel.ui.options.Keymap;
import charnel.ui.screen.FooterKeys;
import java.util.List;
import java.util.Objects;

/** The middle of the side panel: the moves that are about to land, the portals that are open, and the wishes that are under way. */
final class UrgentPanel {
    private static final int HURRY = 20;

    private UrgentPanel() {}

    /** At most {@code height} lines. */
    static List<Text> lines(View view, Keymap keys, int width, int height) {
        Page page = new Page(width);
        Pos hero = view.hero().pos();
        for (MonsterView monster : view.monsters()) {
            MonsterView.WindUp windUp = monster.windUp();
            if (windUp != null) {
                Text move = Glyphs.mark(Glyphs.MARK, Glyphs.MARKED)
                        .and(windUp.talent().name(), Ink.BAD);
                page.add(move.spread(
                        monster.isAboutToHit(hero) ? Text.of("ON YOU NEXT", Glyphs.MARKED) : Text.of("lands next"),
                        width));
            }
        }
        for (Portal portal : Portal.on(view, view.floor())) {
            page.add(Glyphs.mark(Symbol.STAIRS_DOWN.code(), Ink.KEY)
                    .and(English.capitalise(portal.branch().name()), Ink.STRONG)
                    .spread(
                            Text.of(
                                    English.count(portal.turnsLeft(), "turn") + " left",
                                    portal.turnsLeft() <= HURRY ? Ink.BAD : Ink.KEY),
                            width));
            page.add((hero.equals(portal.pos())
                            ? Text.of("  ").and(FooterKeys.tip(keys.name(Action.GO_DOWN), "goes in"))
                            : Text.of("  ")
                                    .and(FooterKeys.tip(keys.name(Action.PORTAL), "runs for it"))
                                    .and(hero.distanceTo(portal.pos()) + " away", Ink.FAINT))
                    .clipped(width));
        }
        for (GhostView ghost : view.wishesUnderWay()) {
            WishView wish = Objects.requireNonNull(ghost.wish());
            page.heading(English.possessive(ghost.departed().name()) + " wish", Ink.GHOSTLY)
                    .add(wish.terms());
            Pos goal = wish.goal();
            if (goal != null && hero.distanceTo(goal) > WishView.NEAR) {
                page.add("Go " + Bearing.of(hero, goal) + ".");
            } else if (goal != null && wish.wish().kind().task() == WishKind.Task.VIGIL) {
                page.add("Stay on the lit tiles.", Ink.FAINT);
            }
        }
        return page.lines().subList(0, Math.max(0, Math.min(height, page.lines().size())));
    }
}
