package charnel.cli.shell;

import java.lang.reflect.Constructor;
import picocli.CommandLine;

/** Hands the {@link CommandContext} to each {@link Subcommand}, and to whatever takes one in its constructor. */
public record CommandFactory(CommandContext context) implements CommandLine.IFactory {
    @Override
    public <K> K create(Class<K> type) throws Exception {
        try {
            Constructor<K> constructor = type.getDeclaredConstructor(CommandContext.class);
            constructor.setAccessible(true);
            return constructor.newInstance(context);
        } catch (NoSuchMethodException needsNoCall) {
            K made = CommandLine.defaultFactory().create(type);
            if (made instanceof Subcommand command) {
                command.attach(context);
            }
            return made;
        }
    }
}
