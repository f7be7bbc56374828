package charnel.ui.game;

import charnel.content.basic.Place;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.protocol.Prompt;
import charnel.protocol.Report;
import charnel.travel.Journey;
import charnel.travel.Step;
import charnel.travel.TravelTask;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Remembers the player's last command, to give it once more or as often as a count asks. */
public final class Repeater {
    private static final Step GONE = new Step.Stop("Your target is gone.");

    /**
     * A command that the player gave.
     *
     * @param again gives it once more
     * @param task gives it for each turn of a count; absent if it is done only once
     * @param attacks whether a count of it goes on among the foes that were already in view
     */
    private record Deed(Runnable again, @Nullable TravelTask task, boolean attacks) {}

    /** A count that waits for its first command, and gathers what that reports. */
    private record Count(Journey rest, long since, List<Report> reports) {}

    private final Playthrough play;
    private Deed last;
    private @Nullable Count count;

    Repeater(Playthrough play) {
        this.play = play;
        last = refused("There is no command to repeat yet.");
    }

    public void again() {
        last.again().run();
    }

    /** Runs a key that works out afresh what to do, such as exploring. */
    public void key(Runnable press) {
        press.run();
        last = new Deed(() -> key(press), null, false);
    }

    /** Runs a key that picks its own foe, as {@code task} also does. */
    public void attack(Runnable press, TravelTask task) {
        press.run();
        last = new Deed(() -> attack(press, task), task, true);
    }

    /** Runs a movement key. A count of blows ends with the foe, and does not walk on. */
    public void step(Direction way, Runnable press) {
        boolean blow = count != null && isFoeAhead(way);
        press.run();
        last = new Deed(
                () -> step(way, press),
                () -> blow && !isFoeAhead(way) ? GONE : new Step.Act(new Command.Move(way)),
                blow);
    }

    /** Has the next command given this many times in all. */
    public void count(int times) {
        Set<Integer> faced =
                play.view().monsters().stream().map(MonsterView::id).collect(Collectors.toSet());
        Iterator<Integer> turns = IntStream.range(1, times).iterator();
        TravelTask rest = () -> {
            if (!turns.hasNext()) {
                return new Step.Stop("The count is done.", true);
            }
            turns.next();
            return Objects.requireNonNull(last.task()).next();
        };
        count = times < 2
                ? null
                : new Count(
                        play.traveller().repeat(rest, foe -> last.attacks() && faced.contains(foe.id())),
                        play.view().time(),
                        new ArrayList<>());
    }

    /** Call when the first command of a count is over. It sets out on the rest, unless that command came to nothing. */
    public void carryOn() {
        Count waiting = count;
        count = null;
        if (waiting == null || waiting.since() == play.view().time()) {
            return;
        }
        if (last.task() == null) {
            play.say("That is done only once.");
        } else {
            play.autopilot().resume(waiting.rest(), waiting.reports());
        }
    }

    void note(Journey journey) {
        last = new Deed(() -> play.autopilot().begin(journey), null, false);
    }

    /** Call before the command is given, while its target is still where it was aimed at. */
    void note(Command command) {
        if (command instanceof Command.Fire fire) {
            last = aimed(fire.target(), Command.Fire::new);
        } else if (command instanceof Command.Invoke invoke) {
            last = invoke.target() == null
                    ? same(invoke)
                    : aimed(invoke.target(), at -> new Command.Invoke(invoke.talent(), at));
        } else if (command instanceof Command.Use use) {
            last = use.target() == null ? same(use) : aimed(use.target(), at -> new Command.Use(use.letter(), at));
        } else if (command instanceof Command.Aim aim) {
            noteAim(aim.target());
        } else if (command instanceof Command.Wait
                || command instanceof Command.Move
                || command instanceof Command.Wizard) {
            last = same(command);
        } else if (!isAside(command)) {
            last = refused("That cannot be repeated.");
        }
    }

    void hear(List<Report> reports) {
        if (count != null) {
            count.reports().addAll(reports);
        }
    }

    /** An item is used first, and aimed when the game asks. */
    private void noteAim(Pos target) {
        Aimed aiming = play.view().prompt().map(Prompt::aiming).orElse(Aimed.WEAPON);
        if (aiming.letter() != null) {
            note(new Command.Use(aiming.letter(), target));
        } else if (aiming.talent() != null) {
            note(new Command.Invoke(aiming.talent(), target));
        }
    }

    /** An answer, or something done in passing, after which the command before is still the one to repeat. */
    private static boolean isAside(Command command) {
        return command instanceof Command.Confirm
                || command instanceof Command.Cancel
                || command instanceof Command.Choose
                || command instanceof Command.ReadMorgue
                || command instanceof Command.Ready
                || command instanceof Command.Train;
    }

    private Deed same(Command command) {
        return new Deed(() -> play.submit(command), () -> new Step.Act(command), false);
    }

    /** It follows the creature on that tile, if there is one. */
    private Deed aimed(Pos tile, Function<Pos, Command> command) {
        Place place = play.view().floor().place();
        Optional<Integer> target = play.view().monsterAt(tile).map(MonsterView::id);
        TravelTask task = () -> {
            Optional<Pos> now = target.isEmpty()
                    ? Optional.of(tile)
                    : play.view().monsters().stream()
                            .filter(monster -> monster.id() == target.get())
                            .map(MonsterView::pos)
                            .findFirst();
            return now.filter(pos -> place.equals(play.view().floor().place()))
                    .<Step>map(pos -> new Step.Act(command.apply(pos)))
                    .orElse(GONE);
        };
        return new Deed(() -> play.take(task.next()), task, true);
    }

    private Deed refused(String reason) {
        return new Deed(() -> play.say(reason), null, false);
    }

    private boolean isFoeAhead(Direction way) {
        return play.view()
                .monsterAt(play.view().hero().pos().plus(way))
                .filter(MonsterView::isThreat)
                .isPresent();
    }
}
