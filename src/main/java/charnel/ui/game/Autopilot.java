package charnel.ui.game;

import charnel.content.basic.Place;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Report;
import charnel.travel.Errands;
import charnel.travel.Journey;
import charnel.travel.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries out a journey one command at a time, and says why it stopped. */
public final class Autopilot {
    /** A limit on steps, so that a journey that loops still returns control to the player. */
    private static final int MOST_STEPS = 3000;

    private final Playthrough play;
    private final List<Pos> trail = new ArrayList<>();
    private @Nullable Journey journey;
    private @Nullable List<Report> reports;
    private int steps;
    private Runnable onStop = () -> {};

    Autopilot(Playthrough play) {
        this.play = play;
    }

    public void begin(Journey next) {
        play.screens().unwind();
        play.repeater().note(next);
        resume(next, null);
    }

    /** As {@link #begin(Journey)}, with something to do when it stops, whether or not it got to its end. */
    public void begin(Journey next, Runnable onStop) {
        begin(next);
        this.onStop = onStop;
    }

    /** Takes over a journey whose last command gave these reports, if it has had one. */
    void resume(Journey next, @Nullable List<Report> last) {
        journey = next;
        reports = last;
        steps = 0;
        onStop = () -> {};
    }

    public boolean isRunning() {
        return journey != null;
    }

    /** The tiles of this floor that the last journey crossed. */
    public List<Pos> trail() {
        return trail;
    }

    public void advance() {
        Journey running = journey;
        if (running == null) {
            return;
        }
        // Cleared first, so that a command that fails is not tried again.
        journey = null;
        Step step = Errands.keepingWatch(play.view(), reports == null ? running.first() : running.next(reports));
        if (step instanceof Step.Stop stop) {
            if (!stop.evident()) {
                play.remark(stop.reason());
            }
            onStop.run();
            if (play.view().isThreatened() || play.view().hero().hp() < play.hpBefore()) {
                play.screens().macro().drop();
            }
        } else if (++steps > MOST_STEPS) {
            play.say("You stop for breath.");
        } else if (step instanceof Step.Act act) {
            take(act.command());
            journey = running;
        }
    }

    public void interrupt() {
        journey = null;
        play.say("You stop, as you asked.");
        onStop.run();
    }

    private void take(Command command) {
        Place place = play.view().floor().place();
        trail.add(play.view().hero().pos());
        reports = play.carryOut(command);
        if (!place.equals(play.view().floor().place())) {
            trail.clear();
        }
    }
}
