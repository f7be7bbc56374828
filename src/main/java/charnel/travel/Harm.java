package charnel.travel;

import charnel.content.power.Cloud;
import charnel.grid.Pos;
import charnel.judge.EffectJudge;
import charnel.protocol.View;
import java.util.Optional;

/** Which clouds would harm the hero, by what they know of themselves. */
public final class Harm {
    private Harm() {}

    /** The cloud in sight on a tile, unless the hero is proof against it. */
    public static Optional<Cloud> at(View view, Pos pos) {
        return view.floor().cloud(pos).filter(cloud -> judge(view).harms(cloud));
    }

    public static Optional<Cloud> underfoot(View view) {
        return at(view, view.hero().pos());
    }

    private static EffectJudge judge(View view) {
        return new EffectJudge(view.catalogue(), 0, view.hero().body(view.floor()));
    }
}
