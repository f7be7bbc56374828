package charnel.engine.action;

import charnel.content.basic.Place;
import charnel.engine.measure.Delays;
import charnel.engine.world.PendingCommand;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import java.util.List;

/** What came of trying an action. */
public sealed interface Outcome {
    Outcome FREE = new Took(0);
    Outcome TURN = new Took(Delays.TURN);

    /** It was done, in this many tenths of a turn before speed. */
    record Took(int delay) implements Outcome {}

    /** Nothing was done. */
    record Refused(String reason) implements Outcome {}

    /** Nothing was done yet: the command is tried again once the player answers. */
    record Asks(PendingCommand pending) implements Outcome {}

    /** The hero goes to another floor, if they are still on the stairs when this delay has passed. */
    record Leaves(Place to, int delay) implements Outcome {}

    record Quits() implements Outcome {}

    static Outcome ask(Prompt prompt, Command command) {
        return new Asks(new PendingCommand(prompt, command, null));
    }

    static Outcome confirm(String question, Command command) {
        return ask(new Prompt(Prompt.Kind.CONFIRM, question, List.of(), null), command);
    }
}
