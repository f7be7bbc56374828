package charnel.engine.lives;

import static charnel.engine.lives.Fight.ALL;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Inherited;
import charnel.bones.Life;
import charnel.chance.Rng;
import charnel.content.ItemKind;
import charnel.engine.Scene;
import charnel.ghost.Corpse;
import charnel.ghost.Temperament;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.protocol.Prompt;
import charnel.protocol.Report;
import charnel.protocol.Setup;
import charnel.protocol.View;
import charnel.protocol.WishView;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random dealings with a crowd of random ghosts. {@link Scene} checks the engine's invariants after each command. */
class DealingsSoakTest {
    private static final int GAMES = Integer.getInteger("soak.games", 30);
    private static final int COMMANDS = 150;
    private static final List<String> IDS = List.of("ann", "bea", "cy", "di");
    private static final String FLOOR = """
        ##############################
        #..:.W.:.....................#
        #<@=...:.....................#
        #..:::::.....#########......>#
        #.a.b..c.....................#
        ##############################""";

    @Test
    void randomDealingsNeverBreakTheWorldAndNoQuestionCostsARoll() {
        Set<WishView.State> reached = new HashSet<>();
        int inherited = 0;
        for (int game = 0; game < GAMES; game++) {
            Rng rng = Rng.stream(Long.getLong("soak.seed", 1), "dealings " + game);
            Scene scene = crowd(rng);
            for (int played = 0; played < COMMANDS && scene.view().ending().isEmpty(); played++) {
                submit(scene, command(scene, rng));
                if (rng.oneIn(30)) {
                    spar(scene, rng);
                }
            }
            scene.view().chronicle().ghosts().stream()
                    .flatMap(meeting -> Stream.ofNullable(meeting.ghost().wish()))
                    .forEach(wish -> reached.add(wish.state()));
            inherited += scene.play().hero.bequests.size();
        }
        assertThat(reached).containsExactlyInAnyOrder(WishView.State.values());
        assertThat(inherited).isPositive();
    }

    private static void submit(Scene scene, Command command) {
        long before = scene.engine().checkValue();
        boolean refused = scene.submit(command).stream().anyMatch(Report.Refusal.class::isInstance);
        // Bequests are offered unasked, at the end of an action that did take time.
        if (refused
                || scene.view()
                        .prompt()
                        .filter(prompt -> prompt.topic() != Prompt.Topic.BEQUEST)
                        .isPresent()) {
            assertThat(scene.engine().checkValue()).as("after %s", command).isEqualTo(before);
        }
    }

    private static void spar(Scene scene, Rng rng) {
        long before = scene.engine().checkValue();
        scene.view()
                .sparring(rng.pick(IDS))
                .map(games -> games.apply(rng.nextLong()))
                .ifPresent(game -> {
                    for (int turn = 0; turn < 10; turn++) {
                        game.submit(new Command.Move(rng.pick(Direction.ALL)));
                    }
                    assertThat(game.view().chronicle().ghosts()).isNotEmpty();
                });
        assertThat(scene.engine().checkValue()).isEqualTo(before);
    }

    private static Scene crowd(Rng rng) {
        Setup setup = Scene.setup(
                rng.pick(ALL.species().all()).id(),
                rng.pick(ALL.backgrounds().all()).id(),
                "all",
                rng.nextLong());
        Scene scene = Scene.of(FLOOR, setup, Scene.PLACE).wizard("xl 16");
        scene.ghost('W', corpse("Ann", rng).dead());
        scene.waiting('a', corpse("Bea", rng).dead());
        scene.waiting('b', corpse("Cy", rng).dead());
        scene.ghost('c', corpse("Di", rng).dead()).activity = MonsterView.Activity.ASLEEP;
        scene.submit(new Command.Cancel());
        return scene;
    }

    private static Corpse corpse(String name, Rng rng) {
        List<ItemKind> weapons =
                ALL.items().all().stream().filter(kind -> kind.weapon() != null).toList();
        Corpse corpse = Corpse.named(name)
                .seed(rng.nextLong())
                .xl(12)
                .beside("osk")
                .species(rng.pick(ALL.species().all()).id())
                .background(rng.pick(ALL.backgrounds().all()).id())
                .god(rng.pick(ALL.gods().all()).id())
                .stars(rng.below(7))
                .temperament(rng.pick(List.of(Temperament.values())))
                .wielding(rng.pick(weapons).id())
                .spell(rng.pick(ALL.spells().all()).id(), 0, 1)
                .habit(rng.pick(List.of(Life.Habit.values())), 30)
                .heirTo(new Inherited(
                        rng.pick(ALL.bequests().all()).id(), "forlorn", "osk", List.of("Osk"), null, null, null));
        for (int i = 0; i < 6; i++) {
            corpse.carrying(rng.pick(ALL.items().all()).id());
        }
        return rng.oneIn(4)
                ? corpse.slayer(null, rng.pick(IDS), 10)
                : corpse.slayer(rng.pick(ALL.monsters().all()).id(), null, 10);
    }

    private static Command command(Scene scene, Rng rng) {
        View view = scene.view();
        Prompt prompt = view.prompt().orElse(null);
        if (prompt != null && !rng.oneIn(5)) {
            return rng.pickAny(prompt.choices())
                    .<Command>map(choice -> new Command.Choose(choice.key()))
                    .orElse(new Command.Confirm());
        }
        String id = rng.pick(IDS);
        Pos target = rng.pickAny(view.monsters())
                .map(MonsterView::pos)
                .orElse(view.hero().pos());
        return switch (rng.below(8)) {
            case 0, 1 -> new Command.Move(rng.pick(Direction.ALL));
            case 2 ->
                new Command.Move(
                        target.equals(view.hero().pos())
                                ? Direction.SOUTH
                                : Direction.toward(view.hero().pos(), target));
            case 3 -> new Command.Wizard("heal");
            case 4 -> new Command.Speak(id);
            case 5 ->
                new Command.Invoke(
                        rng.pickAny(view.abilities())
                                .map(known -> known.talent().id())
                                .orElse("none"),
                        target);
            default ->
                rng.pick(List.of(
                        new Command.TakeUpWish(id),
                        new Command.TakeUpWish("nobody"),
                        new Command.CallOut(id),
                        new Command.Inherit(id, rng.between(-1, 3)),
                        new Command.ReadMorgue(id),
                        new Command.PickUp(0),
                        new Command.Dig(),
                        new Command.Wait(),
                        new Command.Wizard(
                                view.floor().place().equals(Scene.PLACE) && rng.oneIn(3) ? "goto D:7" : "goto D:5")));
        };
    }
}
