package charnel.ui.hud;

import charnel.content.basic.ItemCategory;
import charnel.grid.Pos;
import charnel.protocol.FloorView;
import charnel.protocol.GhostView;
import charnel.protocol.HauntView;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import charnel.protocol.WishView;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The rest of the side panel: what is in view, in as much detail as there is room for. */
record SightPanel(Playthrough play, int width, int height) {

    private static final int LOOSE_ROWS = 4;
    private static final String IN_VIEW = "In view";

    List<Text> lines() {
        List<Text> lines = creatures();
        append(lines, "Behind the glass", items(true));
        // Loose items keep to the foot of the panel, so that they hold still while monsters come and go.
        if (lines.size() <= height - LOOSE_ROWS) {
            lines.addAll(Collections.nCopies(height - LOOSE_ROWS - lines.size(), new Text()));
            append(lines, "Lying near", items(false));
        }
        return lines;
    }

    private List<Text> items(boolean sealed) {
        List<Text> rows = new ArrayList<>();
        FloorView floor = play.view().floor();
        for (Pos pos : floor.piles()) {
            if (floor.isVisible(pos) && floor.isSealedOff(pos) == sealed) {
                for (ItemView item : floor.items(pos)) {
                    if (sealed || item.category() != ItemCategory.GOLD) {
                        rows.add(Glyphs.named(item).clipped(width));
                    }
                }
            }
        }
        return rows;
    }

    private List<Text> creatures() {
        View view = play.view();
        List<MonsterGroup> groups = MonsterGroup.inView(play);
        List<HauntView> haunts = view.haunts();
        List<GhostView> waiting = waiting();
        boolean roomy = groups.stream().mapToInt(MonsterGroup::fullHeight).sum() + 2 * (haunts.size() + waiting.size())
                < height;
        List<Text> rows = new ArrayList<>();
        for (HauntView haunt : haunts) {
            boolean onHero = haunt.pos().equals(view.hero().pos());
            rows.add(Glyphs.named(haunt).spread(Text.of(onHero ? "on you" : "", Ink.GHOSTLY), width));
            if (roomy) {
                rows.add(Text.of("  " + haunt.temperament().title(), Ink.FAINT));
            }
        }
        for (MonsterGroup group : groups) {
            rows.addAll(roomy ? group.inFull(width) : group.inBrief(width));
        }
        for (GhostView ghost : waiting) {
            rows.add(Glyphs.named(ghost).spread(Text.of("waiting", Ink.GHOSTLY), width));
            WishView wish = ghost.wish();
            if (roomy && wish != null && wish.state() == WishView.State.TOLD) {
                rows.add(Text.of("  wish: " + wish.wish().kind().name(), Ink.FAINT)
                        .clipped(width));
            }
        }
        List<Text> lines = new ArrayList<>();
        append(lines, IN_VIEW, rows);
        if (!lines.isEmpty()) {
            MonsterGroup.together(groups).ifPresent(threat -> lines.set(0, headingWith(threat)));
        }
        return lines;
    }

    private List<GhostView> waiting() {
        FloorView floor = play.view().floor();
        return floor.landmarks(Landmark.Kind.RESTING_PLACE)
                .filter(mark -> floor.isVisible(mark.pos()))
                .flatMap(mark -> play.view().ghost(mark.subject()).stream())
                .toList();
    }

    private Text headingWith(Text threat) {
        Text together = Text.of(" together ", Ink.LABEL).and(threat);
        return new Page(width - together.width())
                .heading(IN_VIEW, Ink.LABEL)
                .lines()
                .get(0)
                .and(together);
    }

    private void append(List<Text> lines, String title, List<Text> rows) {
        int room = height - lines.size() - 1;
        if (rows.isEmpty() || room < 1) {
            return;
        }
        lines.addAll(new Page(width).heading(title, Ink.LABEL).lines());
        if (rows.size() <= room) {
            lines.addAll(rows);
        } else {
            lines.addAll(rows.subList(0, room - 1));
            lines.add(Text.of("  and " + (rows.size() - room + 1) + " more", Ink.FAINT));
        }
    }
}
