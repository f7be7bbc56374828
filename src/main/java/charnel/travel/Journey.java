package charnel.travel;

import charnel.protocol.Report;
import java.util.List;

/**
 * An errand that hands back control at each decision. Call {@link #first}, then {@link #next} with the reports of each
 * command submitted, until either gives a stop.
 */
public final class Journey {
    private final Errand errand;
    private final Lookout lookout;

    Journey(Errand errand, Lookout lookout) {
        this.errand = errand;
        this.lookout = lookout;
    }

    public Step first() {
        return lookout.noting(
                lookout.reasonNotToStart().<Step>map(Step.Stop::new).orElseGet(errand::next));
    }

    public Step next(List<Report> reports) {
        return lookout.noting(lookout.stopAfter(reports).map(Step.class::cast).orElseGet(errand::next));
    }
}
