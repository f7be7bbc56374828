package charnel.engine.action;

import charnel.content.basic.CaseTable;
import charnel.engine.action.Outcome.Refused;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Triggers;
import charnel.engine.world.Encounter;
import charnel.engine.world.PendingCommand;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Turns each command into its action, and carries a prompt's answer back to the command that asked. */
public final class Actions {
    private static final Outcome NOT_ASKED = new Refused("Nothing has been asked.");

    private static final BiFunction<Attempt, Command, Outcome> TABLE = new CaseTable<Command, Attempt, Outcome>(
                    Command.class)
            .on(Command.Move.class, (now, move) -> MoveActions.move(now.play(), move, now.answer()))
            .on(Command.Wait.class, (now, wait) -> MoveActions.idle(now.play()))
            .on(Command.Traverse.class, (now, traverse) -> DoorAndStairActions.traverse(now.play(), now.answer()))
            .on(Command.CloseDoor.class, (now, close) -> DoorAndStairActions.closeDoor(now.play(), close.direction()))
            .on(Command.Fire.class, (now, fire) -> UseActions.fire(now.play(), fire, now.answer()))
            .on(Command.Invoke.class, (now, invoke) -> UseActions.invoke(now.play(), invoke, now.answer()))
            .on(Command.Use.class, (now, use) -> UseActions.use(now.play(), use, now.answer()))
            .on(Command.Dig.class, (now, dig) -> DigAction.dig(now.play(), now.answer()))
            .on(Command.Equip.class, (now, equip) -> EquipActions.equip(now.play(), equip, now.answer()))
            .on(Command.Unequip.class, (now, unequip) -> EquipActions.unequip(now.play(), unequip.letter()))
            .on(Command.Drop.class, (now, drop) -> CarryActions.drop(now.play(), drop))
            .on(Command.Inscribe.class, (now, inscribe) -> LabelActions.inscribe(now.play(), inscribe))
            .on(Command.Reletter.class, (now, reletter) -> LabelActions.reletter(now.play(), reletter))
            .on(Command.Ready.class, (now, ready) -> LabelActions.ready(now.play(), ready.id()))
            .on(Command.SwitchPickUp.class, (now, pickUp) -> PickUpActions.switchTo(now.play(), pickUp.on()))
            .on(Command.WantKind.class, (now, want) -> PickUpActions.wantKind(now.play(), want))
            .on(Command.WantUnknown.class, (now, want) -> PickUpActions.wantUnknown(now.play(), want))
            .on(Command.PickUp.class, (now, pickUp) -> CarryActions.pickUp(now.play(), pickUp.index()))
            .on(Command.Buy.class, (now, buy) -> CarryActions.buy(now.play(), buy.index()))
            .on(Command.ListWare.class, (now, list) -> ShoppingActions.list(now.play(), list))
            .on(Command.SetWaypoint.class, (now, set) -> WaypointActions.set(now.play(), set))
            .on(Command.ClearWaypoint.class, (now, clear) -> WaypointActions.clear(now.play(), clear.digit()))
            .on(Command.Memorise.class, (now, memorise) -> StudyActions.memorise(now.play(), memorise.spell()))
            .on(Command.Forget.class, (now, forget) -> StudyActions.forget(now.play(), forget.spell()))
            .on(Command.Train.class, (now, train) -> StudyActions.train(now.play(), train))
            .on(Command.TrainTo.class, (now, train) -> StudyActions.trainTo(now.play(), train))
            .on(Command.Shout.class, (now, shout) -> OrderActions.shout(now.play()))
            .on(Command.OrderAttack.class, (now, order) -> OrderActions.attack(now.play(), order.target()))
            .on(Command.OrderFollow.class, (now, order) -> OrderActions.follow(now.play()))
            .on(Command.OrderWait.class, (now, order) -> OrderActions.waitHere(now.play()))
            .on(Command.OrderFallBack.class, (now, order) -> OrderActions.fallBack(now.play(), order.direction()))
            .on(Command.ReadMorgue.class, (now, read) -> StudyActions.readMorgue(now.play(), read.bonesId()))
            .on(Command.Speak.class, (now, speak) -> SpeakActions.speak(now.play(), speak, now.answer()))
            .on(Command.TakeUpWish.class, (now, takeUp) -> SpeakActions.takeUp(now.play(), takeUp, now.answer()))
            .on(Command.CallOut.class, (now, callOut) -> SpeakActions.callOut(now.play(), callOut, now.answer()))
            .on(Command.Inherit.class, (now, inherit) -> InheritActions.inherit(now.play(), inherit, now.answer()))
            .on(Command.Worship.class, (now, worship) -> WorshipAction.join(now.play(), now.answer()))
            .on(Command.Wizard.class, (now, wizard) -> WizardCommands.run(now.play(), wizard.line()))
            .on(Command.Abandon.class, (now, abandon) -> abandon(abandon, now.answer()))
            .always(Command.Cancel.class, Outcome.FREE)
            .always(Command.Confirm.class, NOT_ASKED)
            .always(Command.Choose.class, NOT_ASKED)
            .always(Command.Aim.class, NOT_ASKED)
            .complete();

    private record Attempt(PlayContext play, Answer answer) {}

    private Actions() {}

    public static Outcome perform(PlayContext play, Command command) {
        PendingCommand pending = play.world.pending;
        Outcome outcome = pending == null ? guarded(play, command, null) : answer(play, pending, command);
        if (outcome instanceof Outcome.Asks asks) {
            play.world.pending = asks.pending();
        } else if (!(outcome instanceof Refused)
                || pending == null
                || pending.guard() != null
                || !fits(pending.prompt(), command)) {
            play.world.pending = null;
        }
        return outcome;
    }

    /** Puts a ghost's bequests to the hero unasked, once, as soon as no foe is in view. */
    public static void offerBequests(PlayContext play) {
        for (Encounter encounter : play.world.encounters.values()) {
            if (encounter.offers > 0
                    && !encounter.offered
                    && play.world.pending == null
                    && Triggers.nearestFoe(play).isEmpty()) {
                perform(play, new Command.Speak(encounter.bonesId));
            }
        }
    }

    /** The forced action of a frenzied hero. */
    public static Outcome lashOut(PlayContext play) {
        return MoveActions.lashOut(play);
    }

    /** Takes the gold and keys underfoot, and says what else is there. */
    public static void lookDown(PlayContext play) {
        CarryActions.lookDown(play);
    }

    private static Outcome answer(PlayContext play, PendingCommand pending, Command command) {
        Character spoils = pending.spoils();
        if (!fits(pending.prompt(), command)) {
            if (spoils != null) {
                return UseActions.waste(play, spoils);
            }
            return command instanceof Command.Cancel ? Outcome.FREE : guarded(play, command, null);
        }
        Outcome outcome;
        if (command instanceof Command.Aim aim) {
            outcome = act(play, aimed(pending.command(), aim.target()), Answer.NONE);
        } else if (command instanceof Command.Choose choose) {
            boolean offered = pending.prompt().choices().stream().anyMatch(choice -> choice.key() == choose.key());
            outcome = offered
                    ? guarded(play, pending.command(), choose.key())
                    : new Refused("That is not one of the choices.");
        } else {
            PendingCommand.Guard guard = pending.guard();
            outcome = act(
                    play, pending.command(), guard == null ? new Answer(true, null) : Answer.choosing(guard.choice()));
        }
        return outcome instanceof Outcome.Asks asks
                ? new Outcome.Asks(new PendingCommand(
                        asks.pending().prompt(),
                        asks.pending().command(),
                        spoils,
                        asks.pending().guard()))
                : outcome;
    }

    private static boolean fits(Prompt prompt, Command command) {
        return switch (prompt.kind()) {
            case CONFIRM -> command instanceof Command.Confirm;
            case CHOOSE -> command instanceof Command.Choose;
            case AIM -> command instanceof Command.Aim;
        };
    }

    private static Command aimed(Command command, Pos target) {
        return command instanceof Command.Use use
                ? new Command.Use(use.letter(), target)
                : new Command.Invoke(((Command.Invoke) command).talent(), target);
    }

    private static Outcome guarded(PlayContext play, Command command, @Nullable Character choice) {
        return ItemGuards.question(play, command, choice).orElseGet(() -> act(play, command, Answer.choosing(choice)));
    }

    private static Outcome act(PlayContext play, Command command, Answer answer) {
        return TABLE.apply(new Attempt(play, answer), command);
    }

    private static Outcome abandon(Command command, Answer answer) {
        return answer.confirmed()
                ? new Outcome.Quits()
                : Outcome.confirm("Abandon this hero for good? No bones will be left.", command);
    }
}
