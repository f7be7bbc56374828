package charnel.engine.rules;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Perception;
import charnel.engine.measure.PowerUse;
import charnel.engine.sight.Sight;
import charnel.engine.world.Actor;
import charnel.engine.world.World;
import charnel.grid.Pos;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The game state as rules change it, with the message log and the queue of triggered powers. */
public final class PlayContext extends GameState {
    public final Rng rng;
    public final Sight sight = new Sight(this);
    public final Narrator log = new Narrator(this);

    /** The powers that have been set off and not yet resolved. It is empty between actions. */
    public final Queue<Consequence> consequences = new ArrayDeque<>();

    /** It is a fight outside any game, which ends as soon as a ghost is beaten. */
    public boolean duel;

    /** It is a duel that is only imagined, for a forecast, and goes on until every foe is down. */
    public boolean sparring;

    /** In a duel, how often its ghosts have done each thing: a plain act's name, or the id of a talent or an item. */
    public final Map<String, Integer> ghostActs = new TreeMap<>();

    /** What killed the hero. */
    public @Nullable Source fatal;

    public PlayContext(Catalogue catalogue, World world) {
        super(catalogue, world);
        this.rng = world.rng;
    }

    public void follow(Source source, PowerUse use, Pos target) {
        consequences.add(new Consequence(source, use, target));
    }

    /** Queues effects that simply happen to whoever is on a tile. */
    public void follow(Source source, List<Effect> effects, String noun, int potency, Pos target) {
        if (!effects.isEmpty()) {
            follow(source, PowerUse.exact(Power.direct(effects, noun), potency), target);
        }
    }

    public void count(Actor actor, String act) {
        if (duel && actor.bonesId != null) {
            ghostActs.merge(act, 1, Integer::sum);
        }
    }

    /** Notes that the hero has seen a ghost use a talent or a brand. */
    public void show(Actor user, String id) {
        dead.of(user)
                .filter(encounter -> Perception.heroSees(this, user) && !encounter.shown.contains(id))
                .ifPresent(encounter -> encounter.shown.add(id));
    }

    /** A power that is waiting to happen. */
    public record Consequence(Source source, PowerUse use, Pos target) {}
}
