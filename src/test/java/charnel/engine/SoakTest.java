package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.basic.Skill;
import charnel.content.basic.Terrain;
import charnel.content.dead.RuleSet;
import charnel.content.power.Spell;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.Lettered;
import charnel.protocol.MonsterView;
import charnel.protocol.Report;
import charnel.protocol.Setup;
import charnel.protocol.Training;
import charnel.protocol.View;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random commands on every floor, with the engine's invariants checked after each. */
class SoakTest {
    private static final Catalogue CATALOGUE = TestContent.CATALOGUE;
    private static final int COMMANDS = Integer.getInteger("soak.commands", 400);

    static List<Place> places() {
        return CATALOGUE.places();
    }

    @ParameterizedTest
    @MethodSource("places")
    void randomCommandsNeverBreakTheWorld(Place place) {
        Rng rng = Rng.stream(Long.getLong("soak.seed", 1), place.toString());
        int played = 0;
        while (played < COMMANDS) {
            Engine engine = arriveAt(place, rng);
            for (; played < COMMANDS && engine.view().ending().isEmpty(); played++) {
                submit(engine, command(engine.view(), rng));
                Invariants.check(engine);
                look(engine.view(), rng);
            }
            assertThat(engine.view().floors()).extracting(FloorView::place).contains(place);
        }
    }

    /** A refusal or a question must cost nothing, not even a roll. */
    private static void submit(Engine engine, Command command) {
        long before = engine.checkValue();
        boolean refused = engine.submit(command).stream().anyMatch(Report.Refusal.class::isInstance);
        if (refused || engine.view().prompt().isPresent()) {
            assertThat(engine.checkValue()).as("after %s", command).isEqualTo(before);
        }
    }

    private static Engine arriveAt(Place place, Rng rng) {
        Setup setup = new Setup(
                "Ash",
                rng.pick(CATALOGUE.species().all()).id(),
                rng.pick(CATALOGUE.backgrounds().all()).id(),
                rng.nextLong(),
                "local",
                RuleSet.DEFAULT,
                true,
                100,
                true,
                false);
        Engine engine = Engine.start(CATALOGUE, setup, new OneOfEach(rng.nextLong()));
        List<String> lines = new ArrayList<>(List.of(
                "xl 27",
                "skill spellcasting 27",
                "skill fighting 20",
                "goto " + place,
                "reveal",
                "god " + rng.pick(CATALOGUE.gods().all()).id() + " 200"));
        for (int i = 0; i < 12; i++) {
            Spell spell = rng.pick(CATALOGUE.spells().all());
            lines.add("learn " + spell.id());
            spell.schools().forEach(school -> lines.add("skill " + school.id() + " 27"));
            lines.add("give " + rng.pick(CATALOGUE.items().all()).id());
        }
        lines.forEach(line -> engine.submit(new Command.Wizard(line)));
        return engine;
    }

    private static Command command(View view, Rng rng) {
        Pos hero = view.hero().pos();
        Pos target = rng.pickAny(view.monsters())
                .filter(monster -> rng.oneIn(2))
                .map(MonsterView::pos)
                .orElse(hero.plus(rng.between(-8, 8), rng.between(-8, 8)));
        char letter = (char) ('a' + rng.below(20));
        if (view.prompt().isPresent() && !rng.oneIn(5)) {
            return rng.pick(List.of(new Command.Confirm(), new Command.Choose(letter), new Command.Aim(target)));
        }
        String talent = rng.pickAny(rng.oneIn(4) ? view.abilities() : view.spells())
                .map(known -> known.talent().id())
                .orElse("none");
        return switch (rng.below(8)) {
            case 0, 1, 2 -> new Command.Move(rng.pick(Direction.ALL));
            case 3, 4 -> new Command.Invoke(talent, rng.oneIn(4) ? null : target);
            case 5 -> new Command.Use(letter, rng.oneIn(4) ? null : target);
            case 6 ->
                new Command.Wizard(rng.pick(List.of(
                        "heal",
                        "heal",
                        "spawn " + rng.pick(CATALOGUE.monsters().all()).id(),
                        "give " + rng.pick(CATALOGUE.items().all()).id())));
            default ->
                rng.pick(List.of(
                        new Command.Wait(),
                        new Command.Traverse(),
                        new Command.Fire(target),
                        new Command.Equip(letter),
                        new Command.Unequip(letter),
                        new Command.Drop(letter, rng.below(3)),
                        new Command.Inscribe(letter, "!*"),
                        new Command.Reletter(rng.pick(List.of(Lettered.values())), letter, 'b'),
                        new Command.TrainTo(rng.pick(List.of(Skill.values())), rng.below(280)),
                        new Command.OrderAttack(target),
                        new Command.OrderFollow(),
                        new Command.OrderFallBack(rng.pick(Direction.ALL)),
                        new Command.PickUp(rng.below(2)),
                        new Command.Buy(rng.below(3)),
                        new Command.Forget(talent),
                        new Command.Memorise(talent),
                        new Command.Dig(),
                        new Command.Worship(),
                        new Command.CloseDoor(rng.pick(Direction.ALL)),
                        new Command.Train(rng.pick(List.of(Skill.values())), rng.pick(List.of(Training.values())))));
        };
    }

    private static void look(View view, Rng rng) {
        view.monsters()
                .forEach(monster ->
                        assertThat(view.forecast(monster.id()).turnsToKillYou()).isPositive());
        assertThat(view.floor().landmarks())
                .allMatch(landmark -> view.floor().terrain(landmark.pos()) != Terrain.UNSEEN);
        Pos target = view.hero().pos().plus(rng.between(-8, 8), rng.between(-8, 8));
        rng.pickAny(view.spells())
                .ifPresent(spell -> assertThat(
                                view.preview(Aimed.talent(spell.talent().id()), target)
                                        .area())
                        .noneMatch(view.floor()::isSealedOff));
    }

    /** A store with one spell-casting ghost in every pool. */
    private record OneOfEach(long seed) implements BonesSource {
        @Override
        public List<String> ids(Shelf shelf, String pool) {
            return shelf == Shelf.HAUNTING ? List.of(Ids.normalise(pool)) : List.of();
        }

        @Override
        public Optional<Departed> read(Shelf shelf, String pool, String id) {
            return Optional.of(Departed.fresh(Corpse.named(pool)
                    .seed(seed)
                    .spell(new Rng(seed).pick(CATALOGUE.spells().all()).id(), 0, 1)
                    .bones()));
        }

        @Override
        public Optional<Departed> latestWinner() {
            return Optional.empty();
        }

        @Override
        public Bones bundledKeeper() {
            return Corpse.named("Keeper").xl(27).bones();
        }
    }
}
