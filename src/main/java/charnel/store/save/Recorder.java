package charnel.store.save;

import charnel.engine.Engine;
import charnel.protocol.Command;
import charnel.protocol.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Notes each command of a game as it is played, and the check value that it led to. */
public final class Recorder {
    private final List<Command> commands = new ArrayList<>();
    private final Map<Command, Integer> indices = new HashMap<>();
    private final List<Integer> steps = new ArrayList<>();
    private final List<Integer> checks = new ArrayList<>();

    public Recorder(Engine fresh) {
        checks.add(checkOf(fresh));
    }

    public Recorder(Moves soFar) {
        for (Command command : soFar.commands()) {
            indices.putIfAbsent(command, commands.size());
            commands.add(command);
        }
        steps.addAll(soFar.steps());
        checks.addAll(soFar.checks());
    }

    /** The command is noted first, so that a replay holds the one that crashed. */
    public List<Report> submit(Engine engine, Command command) {
        if (steps.size() == Moves.MOST_STEPS) {
            return engine.submit(command);
        }
        if (indices.putIfAbsent(command, commands.size()) == null) {
            commands.add(command);
        }
        steps.add(indices.get(command));
        List<Report> reports = engine.submit(command);
        checks.add(checkOf(engine));
        return reports;
    }

    public Moves moves() {
        return new Moves(List.copyOf(commands), List.copyOf(steps), List.copyOf(checks));
    }

    static int checkOf(Engine engine) {
        return Long.hashCode(engine.checkValue());
    }
}
