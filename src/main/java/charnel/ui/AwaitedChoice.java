package charnel.ui;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.ghost.GhostFactory;
import charnel.ghost.Renown;
import charnel.protocol.GameStarter;
import charnel.sheet.Wording;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which of the player's own dead a new game is to await. Until another is picked, it is the latest. */
final class AwaitedChoice {
    private final Catalogue catalogue;
    private final List<Departed> dead;
    private int chosen;

    AwaitedChoice(GameStarter starter, LaunchOptions launch) {
        catalogue = starter.catalogue();
        dead = starter.archive().ownDead(launch.player()).stream()
                .filter(one ->
                        !one.bones().won() && (launch.wizard() || !one.bones().wizard()))
                .toList();
    }

    boolean hasOthers() {
        return dead.size() > 1;
    }

    void turn(int step) {
        chosen = Math.floorMod(chosen + step, dead.size());
    }

    /** For {@link Setup#awaits}: absent while the game's own choice stands. */
    @Nullable
    String id() {
        return chosen == 0 ? null : dead.get(chosen).id();
    }

    Page page(int width) {
        Page page = new Page(width);
        if (dead.isEmpty()) {
            return page.add("Who waits for you?", Ink.LABEL).add("None of your own dead, yet.", Ink.TEXT);
        }
        Departed one = dead.get(chosen);
        Bones bones = one.bones();
        page.add(Text.of("Who waits for you?", Ink.LABEL)
                        .and(hasOthers() ? "  " + (chosen + 1) + " of " + dead.size() : ""))
                .add(Text.of(Renown.of(one, catalogue).titled(Wording.brief(one.name())), Ink.GHOSTLY)
                        .and(", " + Wording.build(catalogue, bones) + ", " + Wording.where(catalogue, bones.place()))
                        .clipped(width));
        new GhostFactory(catalogue)
                .wish(bones)
                .ifPresent(wish ->
                        page.add(Text.of("It wishes " + wish.text() + ".").clipped(width)));
        return page;
    }
}
