package charnel.travel;

import charnel.content.basic.Terrain;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.View;

/** The way out of a transporter vault. Travel rides only outward, since going in is the player's choice. */
final class VaultExit {
    private VaultExit() {}

    static boolean isNeeded(View view) {
        return view.floor().isSealedIn(view.hero().pos());
    }

    static Step step(View view, Walker walker) {
        FloorView floor = view.floor();
        Goal transporter = tile -> floor.terrain(tile) == Terrain.TRANSPORTER;
        return transporter.isMetAt(floor.size().index(view.hero().pos()))
                ? new Step.Act(new Command.Traverse())
                : walker.toward(transporter, "the transporter");
    }
}
