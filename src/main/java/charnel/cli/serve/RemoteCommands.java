package charnel.cli.serve;

import charnel.cli.bones.BonesCommand;
import charnel.cli.bones.LegendsCommand;
import charnel.cli.morgue.MorgueCommand;
import charnel.cli.morgue.ScoresCommand;
import charnel.cli.shell.CommandContext;
import charnel.cli.shell.CommandFactory;
import charnel.cli.shell.ExitCode;
import charnel.cli.shell.Shell;
import charnel.cli.shell.UsageError;
import charnel.host.session.Reports;
import charnel.store.Store;
import charnel.store.morgue.Morgue;
import charnel.text.Clean;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The commands that a player may send. Nothing is parsed that is not listed here, whatever the local commands gain. */
record RemoteCommands(Store store) implements Reports {
    /** A command, and its usage, which names every option that it may be given. */
    private record Allowed(String name, String arguments, Function<CommandFactory, CommandLine> parser) {
        boolean takes(OptionSpec option) {
            return List.of(arguments.split("[ \\[\\]]+")).contains(option.longestName());
        }
    }

    @Override
    public int run(Request request) {

        RemoteOutput output = new RemoteOutput(request, store);
        Shell shell = new Shell(
                InputStream.nullInputStream(),
                output.out(),
                output.err(),
                Map.of(),
                () -> false,
                () -> Shell.UNLIMITED);
        return ExitCode.of(shell, () -> {
            List<String> words = CommandWords.of(request.line());
            if (words.equals(List.of("help")) || words.contains("--help")) {
                shell.out().lines(usage(allowed(request)));
            } else {
                output.expectJson(words.contains("--json"));
                parse(words, request, new CommandContext(shell, storeFor(words, request)))
                        .run();
            }
            output.flush();
        });
    }

    /** The dump of a game in progress and a crash report are private, so only the player's own are looked for. */
    private Store storeFor(List<String> words, Request request) {
        boolean own = words.contains("morgue") && words.stream().anyMatch(word -> word.matches("(?is)(dump|crash)-.*"));
        return own ? Store.hosted(request.account().home(), store.catalogue(), null) : store;
    }

    private List<Allowed> allowed(Request request) {
        return List.of(
                local(BonesCommand.class, "bones list", "[--place PLACE] [--player NAME] [--graveyard] [--json]"),
                local(BonesCommand.class, "bones show", "BONES... [--json]"),
                new Allowed(
                        "bones export",
                        "- [BONES...]",
                        factory -> new CommandLine(new RemoteExport(store, request), factory)),
                new Allowed(
                        "bones delete",
                        "--yes BONES... [--json]",
                        factory -> new CommandLine(new RemoteDelete(factory.context(), request.account()), factory)),
                local(MorgueCommand.class, "morgue list", "[--place PLACE] [--killer WORDS] [--name WORDS] [--json]"),
                local(MorgueCommand.class, "morgue show", "[WHICH] [--json]"),
                local(ScoresCommand.class, "scores", "[--daily [DATE]] [--seed N] [--wins [--player NAME]] [--json]"),
                local(LegendsCommand.class, "legends", "[BONES] [--player NAME] [--json]"));
    }

    private static Allowed local(Class<?> type, String name, String arguments) {
        return new Allowed(name, arguments, factory -> {
            CommandLine top = new CommandLine(type, factory);
            // A subcommand cannot parse while it has a parent.
            Object command = top.getSubcommands()
                    .getOrDefault(name.substring(name.indexOf(' ') + 1), top)
                    .getCommand();
            return new CommandLine(command, factory);
        });
    }

    private Runnable parse(List<String> words, Request request, CommandContext context) {
        Allowed command = allowed(request).stream()
                .filter(one ->
                        Collections.indexOfSubList(words, List.of(one.name().split(" "))) == 0)
                .findFirst()
                .orElseThrow(() -> refusal("This server runs only its own commands.", allowed(request)));
        List<String> arguments = words.subList(command.name().split(" ").length, words.size());
        CommandLine parser = command.parser()
                .apply(new CommandFactory(context))
                .setExpandAtFiles(false)
                .setTrimQuotes(false);
        CommandSpec spec = parser.getCommandSpec();
        CommandLine.ParseResult parsed;
        try {
            parsed = parser.parseArgs(arguments.toArray(String[]::new));
        } catch (CommandLine.ParameterException wrong) {
            throw refusal(Clean.excerpt(String.valueOf(wrong.getMessage()), 200), List.of(command));
        }
        for (OptionSpec option : parsed.matchedOptions()) {
            if (!command.takes(option)) {
                throw refusal(option.longestName() + " cannot be used on a server.", List.of(command));
            }
        }
        if (parsed.matchedPositionals().stream()
                .flatMap(named -> named.originalStringValues().stream())
                .anyMatch(value ->
                        value.contains("/") || value.toLowerCase(Locale.ROOT).endsWith(Morgue.REPLAY_SUFFIX))) {
            throw refusal("Give an id or a name. A server takes no paths.", List.of(command));
        }
        boolean aboutOneself = parsed.hasMatchedOption("--wins")
                || (command.name().equals("legends") && !parsed.hasMatchedPositional(0));
        if (aboutOneself && !parsed.hasMatchedOption("--player")) {
            // Left alone, it would mean the account that runs the server.
            spec.findOption("--player").setValue(request.account().name());
        }
        return parser.getCommand();
    }

    private static UsageError refusal(String problem, List<Allowed> commands) {
        return new UsageError(
                problem + "\n" + commands.stream().map(RemoteCommands::usage).collect(Collectors.joining("\n")));
    }

    private static List<String> usage(List<Allowed> commands) {
        return Stream.of(
                        Stream.of("Connect with no command to play. These commands report:"),
                        commands.stream().map(RemoteCommands::usage),
                        Stream.of("BONES and WHICH are an id, the start of an id, or a hero's name."))
                .flatMap(Function.identity())
                .toList();
    }

    private static String usage(Allowed command) {
        return "  " + command.name() + " " + command.arguments();
    }
}
