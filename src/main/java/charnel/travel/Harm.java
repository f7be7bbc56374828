package charnel.travel;

import charnel.content.power.Cloud;
import charnel.grid.Pos;
import charnel.judge.Body;
import charnel.judge.EffectJudge;
import charnel.protocol.HeroView;
import charnel.protocol.View;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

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
        HeroView hero = view.hero();
        Set<String> statuses =
                hero.statuses().stream().map(held -> held.status().id()).collect(Collectors.toSet());
        return new EffectJudge(
                view.catalogue(),
                0,
                new Body(hero.stats(), hero.hp(), statuses, view.floor().terrain(hero.pos()), true));
    }
}
