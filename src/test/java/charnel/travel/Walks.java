package charnel.travel;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.ItemCategory;
import charnel.engine.Scene;
import java.util.ArrayList;
import java.util.List;

/** Drives a journey as the interface does. */
final class Walks {
    private static final int LONGEST = 2000;

    private Walks() {}

    static Traveller traveller(Scene scene) {
        return new Traveller(scene.view(), item -> item.category() == ItemCategory.POTION);
    }

    /** Gives the reason that it stopped. */
    static String follow(Scene scene, Journey journey) {
        scene.view();
        Step step = journey.first();
        for (int taken = 0; step instanceof Step.Act act; taken++) {
            assertThat(taken).as("steps without a stop").isLessThan(LONGEST);
            step = journey.next(scene.submit(act.command()));
        }
        return ((Step.Stop) step).reason();
    }

    /** Explores again after each stop, until one makes no headway, and gives every reason. */
    static List<String> exploreFully(Scene scene, Traveller traveller) {
        List<String> reasons = new ArrayList<>();
        long before;
        do {
            before = scene.view().time();
            reasons.add(follow(scene, traveller.explore()));
        } while (scene.view().time() > before);
        return reasons;
    }
}
