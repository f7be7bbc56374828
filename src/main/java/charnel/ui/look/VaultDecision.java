package charnel.ui.look;

import charnel.content.Terrain;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.GhostView;
import charnel.protocol.MonsterView;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Play;
import charnel.ui.screen.Offers;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Screen;
import java.util.List;
import java.util.Optional;

/** The question at a vault's seal, with everything that bears on it. */
public final class VaultDecision {
    private final Play play;
    private final Command attempt;
    private final boolean door;
    private final boolean needsCapital;

    private VaultDecision(Play play, Command attempt, boolean needsCapital) {
        this.play = play;
        this.attempt = attempt;
        this.needsCapital = needsCapital;
        door = attempt instanceof Command.Move;
    }

    /** The screen, if the game's open question is about a seal. {@code needsCapital} keeps a held y from answering it. */
    public static Optional<Screen> ifAtSeal(Play play, boolean needsCapital) {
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
        List<MonsterView> occupants = Dossier.occupants(play.view());
        Offers offers = new Offers()
                .addIf(!needsCapital, 'y', door ? "open it" : "go in", this::breakSeal)
                .add('Y', needsCapital ? "(a capital) open it" : "", this::breakSeal)
                .add('n', "leave it", this::leave)
                .add('N', "", this::leave)
                .add(Key.ESCAPE, "", this::leave);
        Page page = occupants.isEmpty() ? nobodyInSight() : new Dossier(play, occupants.get(index)).page();
        GhostView ghost = occupants.isEmpty() ? null : occupants.get(index).ghost();
        if (ghost != null) {
            Mourning.offer(offers, play, ghost, () -> play.stage().replace(showing(index)));
        }
        offers.addIf(
                occupants.size() > 1,
                Key.TAB,
                "next foe",
                () -> play.stage().replace(showing((index + 1) % occupants.size())));
        return new Pager(play.stage(), Text.of("Behind the glass", Ink.GHOSTLY), page, offers)
                .asking(Text.of(door ? "Open the runed door?" : "Take the transporter in?", Ink.STRONG));
    }

    private Page nobodyInSight() {
        Page page = Glimpse.of(play, play.view().hero().pos(), false);
        Page whole = new Page()
                .add(page)
                .field("Forecast", "You can see nobody from here, which does not mean that nobody is there.");
        Dossier.hoard(whole, play.view().floor());
        return whole.field("Ways out", new WaysOut(play).sentence(true));
    }

    private void breakSeal() {
        // Reading a morgue is a command, and so withdrew the question.
        if (play.view().prompt().isEmpty()) {
            play.submit(attempt);
        }
        play.act(new Command.Confirm());
    }

    private void leave() {
        play.stage().unwind();
        if (play.view().prompt().isPresent()) {
            play.submit(new Command.Cancel());
        }
        play.say("You leave the seal unbroken.");
    }
}
