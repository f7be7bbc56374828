package charnel.engine.lives;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.ghost.Corpse;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.function.BooleanSupplier;

/** A sturdy, unarmoured hero and one ghost, on {@code W}. */
record Fight(Scene scene, Actor ghost, Encounter encounter) {
    static final Catalogue ALL = TestContent.CATALOGUE;
    static final Command WAIT = new Command.Wait();
    static final String CLOSE = """
        ###########
        #.........#
        #....a....#
        #...@W....#
        #.........#
        #.........#
        ###########""";
    static final String APART = """
        ##############
        #............#
        #............#
        #.@....W.....#
        #............#
        #............#
        ##############""";

    private static final int PATIENCE = 300;

    /** Her signature move takes none of the hero's turns, and she is too tough to die by accident. */
    static Corpse edda() {
        return Corpse.named("Edda").body(600, 0, 0);
    }

    static Fight of(String map, Corpse corpse) {
        return in(Scene.of(map, "human", "monk"), corpse.dead());
    }

    static Fight in(Scene scene, Departed dead) {
        Actor ghost = scene.wizard("xl 27").ghost('W', dead);
        scene.submit(new Command.Cancel());
        return new Fight(scene, ghost, scene.play().world.encounter(dead.id()));
    }

    static Actor freeze(Actor monster) {
        monster.readyAt = Long.MAX_VALUE / 2;
        return monster;
    }

    /** Has the hero stand and take it until something holds, and fails if it never does. */
    void until(BooleanSupplier done) {
        for (int turn = 0; turn < PATIENCE && !done.getAsBoolean(); turn++) {
            scene.endure(1, WAIT);
        }
        assertThat(done.getAsBoolean()).as("in %s", scene.log()).isTrue();
    }

    void untilTold(String words) {
        until(() -> times(words) > 0);
    }

    void untilUsed(String ability) {
        untilTold(Sentence.of(
                ALL.abilities().get(ability).message(),
                Noun.of(scene.play().dead.ghost(encounter).title()),
                Noun.YOU));
    }

    /** How many lines of the log hold these words. */
    long times(String words) {
        return scene.log().stream().filter(line -> line.contains(words)).count();
    }

    /** Leaves the ghost nothing but its plain attack. */
    Fight withoutMoves() {
        scene.play().kind(ghost).talents().forEach(id -> ghost.cooldowns.put(id, Long.MAX_VALUE / 2));
        return this;
    }

    int distance() {
        return ghost.pos.distanceTo(scene.hero().pos);
    }

    MonsterView seen() {
        return scene.view().monsters().stream()
                .filter(monster -> monster.id() == ghost.id)
                .findFirst()
                .orElseThrow();
    }
}
