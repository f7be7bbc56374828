package charnel.engine.action;

import charnel.engine.action.Outcome.Refused;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.PendingCommand;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Prompt;

/** Turns each command into its action, and carries a prompt's answer back to the command that asked. */
public final class Actions {
    private Actions() {}

    public static Outcome perform(PlayContext play, Command command) {
        PendingCommand pending = play.world.pending;
        Outcome outcome = pending == null ? act(play, command, Answer.NONE) : answer(play, pending, command);
        if (outcome instanceof Outcome.Asks asks) {
            play.world.pending = asks.pending();
        } else if (!(outcome instanceof Refused) || pending == null || !fits(pending.prompt(), command)) {
            play.world.pending = null;
        }
        return outcome;
    }

    /** What a hero in a frenzy does, having no say in it. */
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
            return command instanceof Command.Cancel ? Outcome.FREE : act(play, command, Answer.NONE);
        }
        Outcome outcome;
        if (command instanceof Command.Aim aim) {
            outcome = act(play, aimed(pending.command(), aim.target()), Answer.NONE);
        } else if (command instanceof Command.Choose choose) {
            boolean offered = pending.prompt().choices().stream().anyMatch(choice -> choice.key() == choose.key());
            outcome = offered
                    ? act(play, pending.command(), new Answer(true, choose.key()))
                    : new Refused("That is not one of the choices.");
        } else {
            outcome = act(play, pending.command(), new Answer(true, null));
        }
        return outcome instanceof Outcome.Asks asks
                ? new Outcome.Asks(new PendingCommand(
                        asks.pending().prompt(), asks.pending().command(), spoils))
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

    private static Outcome act(PlayContext play, Command command, Answer answer) {
        if (command instanceof Command.Move move) {
            return MoveActions.move(play, move, answer);
        }
        if (command instanceof Command.Wait) {
            return MoveActions.idle(play);
        }
        if (command instanceof Command.Traverse) {
            return DoorAndStairActions.traverse(play, answer);
        }
        if (command instanceof Command.CloseDoor close) {
            return DoorAndStairActions.closeDoor(play, close.direction());
        }
        if (command instanceof Command.Fire fire) {
            return UseActions.fire(play, fire, answer);
        }
        if (command instanceof Command.Invoke invoke) {
            return UseActions.invoke(play, invoke, answer);
        }
        if (command instanceof Command.Use use) {
            return UseActions.use(play, use, answer);
        }
        if (command instanceof Command.Dig) {
            return DigAction.dig(play, answer);
        }
        return manage(play, command, answer);
    }

    private static Outcome manage(PlayContext play, Command command, Answer answer) {
        if (command instanceof Command.Equip equip) {
            return EquipActions.equip(play, equip, answer);
        }
        if (command instanceof Command.Unequip unequip) {
            return EquipActions.unequip(play, unequip.letter());
        }
        if (command instanceof Command.Drop drop) {
            return CarryActions.drop(play, drop.letter());
        }
        if (command instanceof Command.PickUp pickUp) {
            return CarryActions.pickUp(play, pickUp.index());
        }
        if (command instanceof Command.Buy buy) {
            return CarryActions.buy(play, buy.index());
        }
        if (command instanceof Command.Memorise memorise) {
            return StudyActions.memorise(play, memorise.spell());
        }
        if (command instanceof Command.Forget forget) {
            return StudyActions.forget(play, forget.spell());
        }
        if (command instanceof Command.Train train) {
            return StudyActions.train(play, train);
        }
        if (command instanceof Command.ReadMorgue read) {
            return StudyActions.readMorgue(play, read.bonesId());
        }
        if (command instanceof Command.Worship) {
            return WorshipAction.join(play, answer);
        }
        if (command instanceof Command.Wizard wizard) {
            return WizardCommands.run(play, wizard.line());
        }
        if (command instanceof Command.Abandon) {
            return answer.confirmed()
                    ? new Outcome.Quits()
                    : Outcome.confirm("Abandon this hero for good? No bones will be left.", command);
        }
        return command instanceof Command.Cancel ? Outcome.FREE : new Refused("Nothing has been asked.");
    }
}
