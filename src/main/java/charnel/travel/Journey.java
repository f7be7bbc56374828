package charnel.travel;

import charnel.protocol.Report;
import java.util.List;

/**
 * Runs a {@link TravelTask} one command at a time, and stops it when something needs the player's attention. Call
 * {@link #first}, then {@link #next} with the reports of each command submitted, until either gives a stop.
 */
public final class Journey {
    private final TravelTask task;
    private final InterruptWatch watch;

    Journey(TravelTask task, InterruptWatch watch) {
        this.task = task;
        this.watch = watch;
    }

    public Step first() {
        return watch.noting(watch.reasonNotToStart().<Step>map(Step.Stop::new).orElseGet(task::next));
    }

    public Step next(List<Report> reports) {
        return watch.noting(watch.stopAfter(reports).map(Step.class::cast).orElseGet(task::next));
    }
}
