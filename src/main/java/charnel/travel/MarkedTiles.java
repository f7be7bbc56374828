package charnel.travel;

import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.View;
import charnel.text.English;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps the fight key from leaving the hero where an announced move is about to land. */
final class MarkedTiles {
    private final View view;
    private long warnedAt = -1;

    MarkedTiles(View view) {
        this.view = view;
    }

    /** The step, or a refusal. A hero with no way off the marks is refused only once. {@code byHand} says how to attack all the same. */
    Step guard(Step step, Walker walker, String byHand) {
        Pos hero = view.hero().pos();
        Optional<String> move = landingOn(hero);
        if (move.isEmpty()) {
            return step instanceof Step.Act act
                            && act.command() instanceof Command.Move walk
                            && walker.canStepOn(hero.plus(walk.direction()))
                    ? landingOn(hero.plus(walk.direction()))
                            .<Step>map(name -> new Step.Stop(name + " is about to land on the tile ahead."))
                            .orElse(step)
                    : step;
        }
        String warning = move.get() + " is about to land on you";
        if (hasWayOff(walker)) {
            return new Step.Stop(warning + ". Step off the marks (*), or " + byHand + ".");
        }
        boolean warned = warnedAt == view.time();
        warnedAt = view.time();
        return warned ? step : new Step.Stop(warning + ", and no step gets you clear. Press again to fight on.");
    }

    private boolean hasWayOff(Walker walker) {
        return !view.hero().stats().has(Stat.HELD)
                && view.hero().pos().neighbours().stream()
                        .anyMatch(tile -> walker.canStepOn(tile)
                                && view.floor().terrain(tile) != Terrain.CLOSED_DOOR
                                && landingOn(tile).isEmpty());
    }

    /** The name of a foe's move that will land on a tile. */
    private Optional<String> landingOn(Pos tile) {
        return view.monsters().stream()
                .filter(monster -> monster.isThreat() && monster.isAboutToHit(tile))
                .flatMap(monster -> Stream.ofNullable(monster.windUp()))
                .map(windUp -> English.capitalise(windUp.talent().name()))
                .findFirst();
    }
}
