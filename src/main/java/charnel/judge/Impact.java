package charnel.judge;

import charnel.content.power.Cloud;
import charnel.content.power.Status;
import org.jspecify.annotations.Nullable;

/**
 * What one effect would do to one body that it hits.
 *
 * @param applies false if the body is proof against it, or has no need of it
 * @param damage the mean, after armour and resistance
 * @param dose the status that it would give
 * @param cloud the cloud that it would leave
 * @param blow it is its user's plain attack, whose numbers depend on the user
 */
public record Impact(
        Purpose purpose,
        boolean applies,
        double damage,
        int maxDamage,
        double healing,
        @Nullable Dose dose,
        @Nullable Cloud cloud,
        boolean blow) {

    /** A status, the percent chance that it takes hold, and its mean length in turns. */
    public record Dose(Status status, int percent, double turns) {}

    static Impact of(Purpose purpose) {
        return when(true, purpose);
    }

    static Impact when(boolean applies, Purpose purpose) {
        return new Impact(purpose, applies, 0, 0, 0, null, null, false);
    }

    static Impact hurting(boolean applies, double damage, int maxDamage) {
        return new Impact(Purpose.ATTACK, applies, damage, maxDamage, 0, null, null, false);
    }

    public boolean harms() {
        return applies && purpose == Purpose.ATTACK;
    }

    /** Whether it would only give the body a status that it has already. */
    public boolean repeatsOn(Body body) {
        return dose != null && body.statuses().contains(dose.status().id());
    }
}
