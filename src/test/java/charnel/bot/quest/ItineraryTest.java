package charnel.bot.quest;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bot.sense.BotContext;
import charnel.content.dead.RuleSet;
import charnel.content.floor.Branch;
import charnel.engine.Scene;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ItineraryTest {
    private static final List<String> HELLS = List.of("Gehenna", "Cocytus", "Mills");

    @Test
    void takesTwoHellsThatVaryWithTheSeed() {
        List<List<String>> routes =
                LongStream.range(0, 30).mapToObj(seed -> route(hero(seed))).toList();
        assertThat(routes).allSatisfy(route -> assertThat(route).hasSize(2).isSubsetOf(HELLS));
        for (String hell : HELLS) {
            assertThat(routes)
                    .filteredOn(route -> route.contains(hell))
                    .as(hell)
                    .hasSizeBetween(10, 29);
        }
    }

    @Test
    void keepsToTheHellsThatItHasBegun() {
        for (String spared : HELLS) {
            Scene scene = hero(1);
            HELLS.stream().filter(hell -> !hell.equals(spared)).forEach(hell -> scene.wizard("goto " + hell + ":1"));
            assertThat(route(scene)).hasSize(2).doesNotContain(spared);
        }
    }

    private static Scene hero(long seed) {
        return Scene.of("###\n#@#\n###", Scene.setup("human", "fighter", RuleSet.DEFAULT, seed), Scene.PLACE);
    }

    private static List<String> route(Scene scene) {
        List<Branch> gates = Stream.concat(HELLS.stream(), Stream.of("Charnel"))
                .map(TestContent.CATALOGUE.branches()::get)
                .toList();
        return new Itinerary(now -> false)
                .among(new BotContext(scene.view()), gates).stream()
                        .map(Branch::id)
                        .toList();
    }
}
