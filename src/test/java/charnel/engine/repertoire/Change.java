package charnel.engine.repertoire;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.Terrain;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.grid.Pos;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** What one action did to a scene, and which effects that is evidence of. {@code user} and {@code target} are ids. */
record Change(Snapshot before, Snapshot after, int user, int target, List<String> log) {
    private static final int ATTEMPTS = 3000;

    static Change by(Scene scene, Actor user, Actor target, Runnable action) {
        Snapshot before = Snapshot.of(scene);
        int told = scene.log().size();
        action.run();
        return new Change(
                before,
                Snapshot.of(scene),
                user.id,
                target.id,
                scene.log().stream().skip(told).toList());
    }

    static List<Effect> all(Power power) {
        return Stream.concat(power.effects().stream(), power.onUser().stream()).toList();
    }

    /** Repeats an attempt until each effect has been seen to happen. An empty attempt is one that proves nothing. */
    static void assertEachHappens(List<Effect> effects, IntFunction<Optional<Change>> attempt) {
        List<Effect> unseen = new ArrayList<>(effects);
        assertThat(unseen).isNotEmpty();
        for (int i = 0; i < ATTEMPTS && !unseen.isEmpty(); i++) {
            attempt.apply(i).ifPresent(change -> unseen.removeIf(change::shows));
        }
        assertThat(unseen).as("effects that never happened").isEmpty();
    }

    boolean told(String words) {
        return log.stream().anyMatch(line -> line.contains(words));
    }

    boolean shows(Effect effect) {
        return onBodies(effect) || moves(effect) || onTheFloor(effect) || onTheHero(effect);
    }

    private boolean onBodies(Effect effect) {
        if (effect instanceof Effect.Afflict afflict) {
            return gained(afflict.status());
        }
        if (effect instanceof Effect.Flash flash) {
            return gained(flash.status());
        }
        if (effect instanceof Effect.Cure) {
            return anyone((was, is) -> !is.statuses().containsAll(was.statuses()));
        }
        if (effect instanceof Effect.Heal) {
            return anyone((was, is) -> is.hp() > was.hp()) && told("healed");
        }
        if (effect instanceof Effect.Polymorph) {
            return anyone((was, is) -> !is.kind().equals(was.kind()));
        }
        if (effect instanceof Effect.Noise) {
            return anyone((was, is) -> was.asleep() && !is.asleep());
        }
        if (effect instanceof Effect.Summon summon) {
            return arrivals().anyMatch(body -> summon.monsters().contains(body.kind()));
        }
        if (effect instanceof Effect.RaiseDead raise) {
            return arrivals().anyMatch(body -> body.statuses().contains(raise.status()));
        }
        if (effect instanceof Effect.Perish) {
            return !after.bodies().containsKey(user);
        }
        if (effect instanceof Effect.Engrave) {
            return !after.bodies().containsKey(target);
        }
        if (effect instanceof Effect.Fright) {
            return told("heart stumbles");
        }
        boolean hurts = Stream.of(
                        Effect.Damage.class,
                        Effect.Torment.class,
                        Effect.Strike.class,
                        Effect.Hurl.class,
                        Effect.Topple.class)
                .anyMatch(type -> type.isInstance(effect));
        return hurts
                && (!after.bodies().containsKey(target)
                        || after.bodies().get(target).hp()
                                < before.bodies().get(target).hp());
    }

    private boolean moves(Effect effect) {
        if (!after.bodies().containsKey(target)) {
            return false;
        }
        Pos from = before.bodies().get(user).pos();
        Pos was = before.bodies().get(target).pos();
        Pos is = after.bodies().get(target).pos();
        boolean userMoved = after.bodies().containsKey(user)
                && !after.bodies().get(user).pos().equals(from);
        if (effect instanceof Effect.Push push) {
            return user == target
                    ? !is.equals(was)
                    : Integer.signum(is.distanceTo(from) - was.distanceTo(from)) == Integer.signum(push.tiles());
        }
        return (effect instanceof Effect.Swap && is.equals(from))
                || (effect instanceof Effect.Leap && userMoved)
                || (effect instanceof Effect.Teleport && !is.equals(was))
                || (effect instanceof Effect.Blink && (userMoved || !is.equals(was)));
    }

    private boolean onTheFloor(Effect effect) {
        return (effect instanceof Effect.MakeCloud cloud && after.clouds().contains(cloud.cloud()))
                || (effect instanceof Effect.Reshape reshape
                        && after.tiles(reshape.terrain()) > before.tiles(reshape.terrain()))
                || (effect instanceof Effect.Dig && after.tiles(Terrain.WALL) < before.tiles(Terrain.WALL))
                || (effect instanceof Effect.SlamDoors
                        && after.tiles(Terrain.OPEN_DOOR) != before.tiles(Terrain.OPEN_DOOR))
                || (effect instanceof Effect.Apport && after.underfoot() > before.underfoot())
                || (effect instanceof Effect.RevealMap && after.known() > before.known());
    }

    private boolean onTheHero(Effect effect) {
        return (effect instanceof Effect.RestoreMagic && after.mp() > before.mp() + 1)
                || (effect instanceof Effect.GainLevel && after.xl() > before.xl())
                || (effect instanceof Effect.Misplace
                        && after.pack().size() < before.pack().size())
                || (effect instanceof Effect.RemoveCurse && anItem((was, is) -> was.cursed() && !is.cursed()))
                || (effect instanceof Effect.Identify && anItem((was, is) -> !was.known() && is.known()))
                || (effect instanceof Effect.Enchant && anItem((was, is) -> is.plus() > was.plus()))
                || (effect instanceof Effect.Rebrand && anItem((was, is) -> !Objects.equals(was.brand(), is.brand())))
                || (effect instanceof Effect.Recharge && anItem((was, is) -> is.charges() > was.charges()));
    }

    /** A status that takes the hero's turns away is over before the hero can look, so only the log shows it. */
    private boolean gained(String status) {
        return told(Sentence.of(Stage.ALL.statuses().get(status).starts(), Noun.YOU))
                || anyone((was, is) ->
                        !was.statuses().contains(status) && is.statuses().contains(status));
    }

    private boolean anyone(BiPredicate<Snapshot.Body, Snapshot.Body> change) {
        return before.bodies().keySet().stream()
                .filter(after.bodies()::containsKey)
                .anyMatch(id ->
                        change.test(before.bodies().get(id), after.bodies().get(id)));
    }

    private boolean anItem(BiPredicate<Item, Item> change) {
        return before.pack().stream()
                .anyMatch(was ->
                        after.pack().stream().anyMatch(is -> is.kind().equals(was.kind()) && change.test(was, is)));
    }

    private Stream<Snapshot.Body> arrivals() {
        return after.bodies().entrySet().stream()
                .filter(entry -> !before.bodies().containsKey(entry.getKey()))
                .map(Map.Entry::getValue);
    }
}
