package charnel.ui.look;

import charnel.content.basic.Terrain;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.GhostView;
import charnel.protocol.Landmark;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Screen;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks whether to enter a vault, and shows its occupants, the odds and the ways to escape. */
public final class VaultDecision {
    private record Occupant(@Nullable GhostView ghost, Supplier<Page> page) {}

    private final Playthrough play;
    private final Command attempt;
    private final boolean door;
    private final boolean needsCapital;

    private VaultDecision(Playthrough play, Command attempt, boolean needsCapital) {
        this.play = play;
        this.attempt = attempt;
        this.needsCapital = needsCapital;
        door = attempt instanceof Command.Move;
    }

    /** The screen, if the game's open question is about a seal. {@code needsCapital} keeps a held y from answering it. */
    public static Optional<Screen> ifAtSeal(Playthrough play, boolean needsCapital) {
        Command attempt = play.lastCommand();
        FloorView floor = play.view().floor();
        Pos hero = play.view().hero().pos();
        boolean atSeal = attempt instanceof Command.Move move
                ? floor.terrain(hero.plus(move.direction())) == Terrain.RUNED_DOOR
                : attempt instanceof Command.Traverse && floor.terrain(hero) == Terrain.TRANSPORTER;
        return atSeal && attempt != null
                ? Optional.of(new VaultDecision(play, attempt, needsCapital).showing(0))
                : Optional.empty();
    }

    private Screen showing(int index) {
        List<Occupant> occupants = occupants();
        FooterKeys footer = new FooterKeys()
                .yes(needsCapital || door ? "open it" : "go in", needsCapital, () -> play.confirm(attempt))
                .no("leave it", this::leave);

        GhostView ghost = occupants.get(index).ghost();
        if (ghost != null) {
            GhostPages.offer(footer, play, ghost);
        }
        footer.addIf(
                occupants.size() > 1,
                Key.TAB,
                "next foe",
                () -> play.screens().replace(showing((index + 1) % occupants.size())));
        return new Pager(
                        play.screens(),
                        Text.of("Behind the glass", Ink.GHOSTLY),
                        () -> occupants().get(index).page().get(),
                        footer)
                .asking(Text.of(door ? "Open the runed door?" : "Take the transporter in?", Ink.STRONG));
    }

    /** The ghosts in sight, then those out of it, then the guards. A vault is taken to have a ghost, seen or not. */
    private List<Occupant> occupants() {
        UnseenGhosts unseen = new UnseenGhosts(play);
        List<Occupant> occupants = new ArrayList<>();
        MonsterPage.occupants(play.view())
                .forEach(monster -> occupants.add(new Occupant(monster.ghost(), new MonsterPage(play, monster)::page)));
        waiting().forEach(ghost -> occupants.add(new Occupant(ghost, () -> waitingPage(ghost))));
        unseen.ghosts().forEach(ghost -> occupants.add(new Occupant(ghost, () -> unseen.page(ghost))));
        occupants.sort(Comparator.comparing(occupant -> occupant.ghost() == null));
        if (occupants.isEmpty() || occupants.get(0).ghost() == null) {
            occupants.add(0, new Occupant(null, () -> unseen.page(null)));
        }
        return occupants;
    }

    /** A vault's ghost waits at its remains once its wish is taken up. */
    private Stream<GhostView> waiting() {
        FloorView floor = play.view().floor();
        return floor.landmarks(Landmark.Kind.RESTING_PLACE)
                .filter(mark -> floor.isSealedIn(mark.pos()))
                .flatMap(mark -> play.view().ghost(mark.subject()).stream());
    }

    private Page waitingPage(GhostView ghost) {
        Page page = new Page()
                .add(Glyphs.named(ghost).and(", waiting"))
                .add(new GhostBrief(play, ghost.departed().id()).page());
        MonsterPage.hoard(page, play.view().floor());
        return page;
    }

    private void leave() {
        play.cancel();
        play.say("You leave the seal unbroken.");
    }
}
