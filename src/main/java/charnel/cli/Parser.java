package charnel.cli;

import charnel.chance.Seeds;
import charnel.cli.shell.CommandContext;
import charnel.cli.shell.CommandFactory;
import charnel.cli.shell.UsageError;
import charnel.store.save.Edition;
import charnel.text.Clean;
import charnel.text.English;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** Sets up picocli, and turns what it finds wrong into a {@link UsageError}. */
final class Parser {
    private Parser() {}

    static CommandLine commandLine(CommandContext context) {
        return commandLine(context, CharnelCommand.COMMANDS);
    }

    private static CommandLine commandLine(CommandContext context, List<Class<?>> commands) {
        // No option takes a date or a database, and no command is written in Groovy. Looking for them slows the launch.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine root = new CommandLine(new CharnelCommand(context), new CommandFactory(context));
        commands.forEach(root::addSubcommand);
        root.getCommandSpec().mixinStandardHelpOptions(true);
        return root.registerConverter(long.class, new SeedConverter())
                .registerConverter(Long.class, new SeedConverter())
                .setExpandAtFiles(false)
                .setAllowSubcommandsAsOptionParameters(true)
                .setTrimQuotes(false)
                .setUsageHelpLongOptionsMaxWidth(24)
                .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF));
    }

    /** Seeds are the only options that are {@code long}. As a lambda, this would crash Java 17 while it makes the class archive. */
    private static final class SeedConverter implements CommandLine.ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            try {
                return Seeds.parse(text);
            } catch (NumberFormatException e) {
                throw new CommandLine.TypeConversionException("'" + text + "' is not " + Seeds.RANGE);
            }
        }
    }

    /** The command that the arguments ask for. */
    static Runnable parse(List<String> args, CommandContext context) {
        ParseResult result = match(args, context);
        List<CommandLine> path = result.asCommandLineList();
        CommandLine last = path.get(path.size() - 1);
        if (path.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
            return () -> context.out().text(last.getUsageMessage());
        }
        if (path.stream().anyMatch(CommandLine::isVersionHelpRequested)) {
            return () -> context.out().line("Charnel " + Edition.VERSION);
        }
        refuseStrayOptions(result);
        if (last.getCommand() instanceof Runnable command) {
            return command;
        }
        throw wrongCall(
                "A command must follow: "
                        + String.join(", ", last.getSubcommands().keySet()) + ".",
                last);
    }

    /** Setting up every command would delay the title. Only the general help and a wrong call need those not named. */
    private static ParseResult match(List<String> args, CommandContext context) {
        String[] words = args.toArray(String[]::new);
        List<Class<?>> named = CharnelCommand.COMMANDS.stream()
                .filter(type -> args.contains(
                        type.getAnnotation(CommandLine.Command.class).name()))
                .toList();
        try {
            ParseResult result = commandLine(context, named).parseArgs(words);
            if (!result.isUsageHelpRequested()) {
                return result;
            }
        } catch (ParameterException wrong) {
            // Explained below, where the nearest of all the commands can be suggested.
        }
        try {
            return commandLine(context).parseArgs(words);
        } catch (ParameterException wrong) {
            throw explain(wrong);
        }
    }

    /** The options of play can be given to {@code charnel} alone, where another command would silently ignore them. */
    private static void refuseStrayOptions(ParseResult result) {
        for (CommandLine.Model.OptionSpec option : result.matchedOptions()) {
            if (result.hasSubcommand() && option.scopeType() != ScopeType.INHERIT) {
                throw wrongCall(
                        option.longestName() + " must come after the command.",
                        result.subcommand().commandSpec().commandLine());
            }
        }
    }

    private static UsageError explain(ParameterException wrong) {
        if (wrong instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String kind = unmatched.isUnknownOption()
                    ? "option"
                    : wrong.getCommandLine().getSubcommands().isEmpty() ? "argument" : "command";
            String hint = unmatched.getSuggestions().stream()
                    .findFirst()
                    .map(near -> " Did you mean '" + near + "'?")
                    .orElse("");
            return wrongCall(
                    "Unknown " + kind + " '" + unmatched.getUnmatched().get(0) + "'." + hint, wrong.getCommandLine());
        }
        return wrongCall(English.capitalise(String.valueOf(wrong.getMessage())), wrong.getCommandLine());
    }

    private static UsageError wrongCall(String problem, CommandLine command) {
        return new UsageError(
                Clean.line(problem) + "\n  See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    }
}
