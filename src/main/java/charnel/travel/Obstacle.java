package charnel.travel;

import java.util.List;

/** What travel avoids, though the hero could walk through it or wait for it to go. */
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
        return subject + " bars the way to " + destination
                + (this == CLOUD ? ". Keep out of it until it clears." : ".");
    }
}
