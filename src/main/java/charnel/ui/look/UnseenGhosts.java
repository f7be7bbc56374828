package charnel.ui.look;

import charnel.protocol.Chronicle;
import charnel.protocol.GhostView;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.options.Action;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The ghosts of this floor that have been seen, are not yet beaten, and are out of sight just now. */
record UnseenGhosts(Playthrough play) {
    List<GhostView> ghosts() {
        View view = play.view();
        Set<String> inSight = view.monsters().stream()
                .map(MonsterView::ghost)
                .filter(Objects::nonNull)
                .map(ghost -> ghost.departed().id())
                .collect(Collectors.toSet());
        return view.chronicle().ghosts().stream()
                .filter(met -> met.place().equals(view.floor().place())
                        && met.standing() == Chronicle.Standing.WALKING
                        && !met.fought())
                .map(Chronicle.Meeting::ghost)
                .filter(ghost -> !inSight.contains(ghost.departed().id()))
                .toList();
    }

    /** What the hero remembers of a ghost, or for null, a page saying that none has been seen. */
    Page page(@Nullable GhostView ghost) {
        View view = play.view();
        Page page = new Page()
                .beside(MiniMap.ofVault(play), MonsterPage.COLUMN, ghost == null ? unknown() : remembered(ghost))
                .gap();
        page.field(
                "Forecast",
                (ghost == null
                                ? "None. One may be waiting out of sight: look in from elsewhere at the glass ("
                                : "None from here. Find a place at the glass from which you can see it, and examine it (")
                        + play.keys().name(Action.EXAMINE) + ").");
        if (ghost != null) {
            page.add(new GhostPowers(view, ghost).body()).add(new GhostPowers(view, ghost).fields());
        }
        List<MonsterView> guards = MonsterPage.occupants(view);
        if (!guards.isEmpty()) {
            page.field("With it", MonsterPage.company(play, guards));
        }
        MonsterPage.hoard(page, view.floor());
        return page.field("Ways out", new WaysOut(play).sentence(true));
    }

    private static Page unknown() {
        return new Page(MonsterPage.WIDTH).add("").add("No ghost can be seen from here.", Ink.GHOSTLY);
    }

    private Page remembered(GhostView seen) {
        return new Page(MonsterPage.WIDTH)
                .add(Glyphs.named(seen).and(", out of sight"))
                .add(GhostPages.lifeOf(play.view(), seen.departed(), MonsterPage.WIDTH));
    }
}
