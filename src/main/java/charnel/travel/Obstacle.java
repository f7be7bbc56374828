package charnel.travel;

import java.util.List;

/** What a careful walker goes round, though it could be walked through or waited out. */
public enum Obstacle {
    CLOUD("A harmful cloud"),
    MONSTER("A monster"),
    EXCLUSION("An exclusion"),
    TRAP("A trap");

    public static final List<Obstacle> ALL = List.of(values());

    private final String subject;

    Obstacle(String subject) {
        this.subject = subject;
    }

    String bars(String destination) {
        return subject + " bars the way to " + destination + (this == CLOUD ? ". Wait for it to clear." : ".");
    }
}
