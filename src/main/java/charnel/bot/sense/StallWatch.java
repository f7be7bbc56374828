package charnel.bot.sense;

import charnel.content.basic.Place;
import charnel.protocol.HeroView;
import charnel.protocol.View;
import java.util.HashSet;
import java.util.Set;

/** Tracks how long the hero has made no progress. The bot drops its cautions as this grows, so that it never stalls. */
public final class StallWatch {
    private static final int RESTLESS_AFTER = 1200;

    private final Set<Place> visited = new HashSet<>();
    private int growth;
    private int lastProgress;
    private int turn;

    void observe(View view, HeroView hero) {
        turn = view.turn();

        int grown = hero.xl() * 100 + hero.progress() + hero.keys().size();
        if (visited.add(view.floor().place()) || grown != growth) {
            lastProgress = turn;
        }
        growth = grown;
    }

    public int turnsWithoutProgress() {
        return turn - lastProgress;
    }

    /** Whether it is time to stop running from things. */
    public boolean isSpent() {
        return turnsWithoutProgress() > RESTLESS_AFTER;
    }
}
