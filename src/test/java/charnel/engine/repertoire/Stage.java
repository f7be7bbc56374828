package charnel.engine.repertoire;

import charnel.TestContent;
import charnel.content.Catalogue;
import charnel.content.dead.RuleSet;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.ghost.Mood;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.protocol.Prompt;
import java.util.Arrays;
import java.util.stream.Stream;

/** The scenes in which powers are tried: one room, with a sleeper walled up beside it who wakes only to noise. */
final class Stage {
    static final Catalogue ALL = TestContent.CATALOGUE;
    static final Command WAIT = new Command.Wait();
    private static final String ROOM = """
            ##############
            #.......######
            #.......#s####
            #.......######
            #...@abc######
            #...8...######
            +.......######
            ##############""";

    private Stage() {}

    /** A hero who is sturdy and unarmoured, in a scene whose rolls differ with each attempt. */
    static Scene set(int attempt, String species) {
        return set(attempt, species, RuleSet.DEFAULT);
    }

    static Scene set(int attempt, String species, String rules) {
        Scene scene = Scene.of(ROOM, Scene.setup(species, "monk", rules, attempt), Scene.PLACE)
                .wizard("xl 26");
        freeze(scene.monster('s', "ogre")).activity = MonsterView.Activity.ASLEEP;
        return scene;
    }

    /** A mark one, two or three tiles from the hero, in turn. */
    static char mark(int attempt) {
        return "abc".charAt(attempt % 3);
    }

    /** A monster that stands there and takes it. */
    static Actor freeze(Actor monster) {
        monster.readyAt = Long.MAX_VALUE / 2;
        return monster;
    }

    /** Gives a power something to work on: wounds to heal, statuses to cure, a corpse to raise. */
    static void prepare(Scene scene, Power power) {
        scene.play().level().corpses.put(scene.hero().pos.plus(1, -1), "orc");
        scene.play().hero.mp =
                Change.all(power).stream().anyMatch(Effect.RestoreMagic.class::isInstance) ? 0 : scene.play().hero.mp;
        for (Actor actor : scene.play().actors()) {
            actor.hp = Math.max(1, actor.hp / 2);
            for (Effect effect : Change.all(power)) {
                if (effect instanceof Effect.Cure cure) {
                    scene.afflict(
                            actor,
                            cure.statuses().isEmpty()
                                    ? "weak"
                                    : cure.statuses().get(cure.statuses().size() - 1),
                            100);
                }
            }
        }
    }

    /** Submits a command, agreeing to whatever it asks and taking the first of any choices. */
    static void perform(Scene scene, Command command) {
        scene.insist(command);
        scene.view()
                .prompt()
                .filter(prompt -> prompt.kind() == Prompt.Kind.CHOOSE)
                .ifPresent(prompt ->
                        scene.submit(new Command.Choose(prompt.choices().get(0).key())));
    }

    static Corpse ofTemperament(String id) {
        Stream<Corpse> byMood =
                Arrays.stream(Mood.values()).map(mood -> Corpse.named("Mira").mood(mood.id()));
        Stream<Corpse> byTrait = Stream.of("immoderation", "gregariousness", "dutifulness")
                .map(trait -> Corpse.named("Mira").trait(trait, 100));
        return Stream.concat(byMood, byTrait)
                .filter(corpse -> corpse.ghost().temperament().id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
