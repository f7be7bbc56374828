package charnel.travel;

import charnel.grid.Direction;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.HeroView;
import charnel.protocol.MonsterView;
import charnel.protocol.Preview;
import charnel.protocol.View;
import java.util.Optional;

/** Finds the command that attacks a foe with the hero's weapon from where they stand. */
public final class Attacks {
    private Attacks() {}

    /** A blow if the foe is adjacent; or a shot, if it is in reach and nothing friendly is in the way. */
    public static Optional<Command> on(View view, MonsterView foe) {
        HeroView hero = view.hero();
        int distance = hero.pos().distanceTo(foe.pos());
        if (distance == 1) {
            return Optional.of(new Command.Move(Direction.toward(hero.pos(), foe.pos())));
        }
        if (distance > hero.offence().reach()) {
            return Optional.empty();
        }
        Preview shot = view.preview(Aimed.WEAPON, foe.pos());
        boolean clear =
                shot.refusal() == null && shot.warning() == null && !shot.odds().isEmpty();
        return clear ? Optional.of(new Command.Fire(foe.pos())) : Optional.empty();
    }
}
