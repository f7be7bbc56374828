package charnel.bot.sense;

import charnel.content.basic.Place;
import charnel.protocol.HeroView;
import charnel.protocol.View;
import java.util.HashSet;
import java.util.Set;

/** How long it has been since the hero got anywhere. Every caution gives way in the end, so that the bot never stalls. */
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
