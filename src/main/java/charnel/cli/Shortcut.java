package charnel.cli;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Reads the plainest calls to play without picocli, whose start would double the wait. It declines whatever it is not
 * sure of, so help and every error come from {@link Parser}. A test holds the two to the same reading.
 */
final class Shortcut {
    private final Call call;
    private final PlayOptions options;

    private Shortcut(Call call, PlayOptions options) {
        this.call = call;
        this.options = options;
    }

    static Optional<Runnable> parse(List<String> args, Call call) {
        if (!args.isEmpty() && args.get(0).equals("play")) {
            PlayCommand play = new PlayCommand(call);
            return new Shortcut(call, play.options).read(args.subList(1, args.size()))
                    ? Optional.of(play)
                    : Optional.empty();
        }
        CharnelCommand title = new CharnelCommand(call);
        return new Shortcut(call, title.options).read(args) ? Optional.of(title) : Optional.empty();
    }

    private boolean read(List<String> args) {
        Set<String> given = new HashSet<>();
        for (Iterator<String> words = args.iterator(); words.hasNext(); ) {
            String option = words.next();
            if (!given.add(option) || !(flag(option) || (words.hasNext() && setting(option, words.next())))) {
                return false;
            }
        }
        return true;
    }

    private boolean flag(String option) {
        switch (option) {
            case "--wizard" -> options.ghosts.wizard = true;
            case "--no-strangers" -> options.ghosts.noStrangers = true;
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean setting(String option, String value) {
        if (value.startsWith("-")) {
            return false;
        }
        try {
            switch (option) {
                case "--name" -> options.name = value;
                case "--species" -> options.species = value;
                case "--background" -> options.background = value;
                case "--player" -> options.player = value;
                case "--seed" -> options.seed = Long.valueOf(value);
                case "--ghosts" -> options.ghosts.ghosts = value;
                case "--vault-chance" -> options.ghosts.vaultChance = Integer.valueOf(value);
                case "--home" -> call.home = Path.of(value);
                case "--bones-dir" -> call.bonesDir = Path.of(value);
                default -> {
                    return false;
                }
            }
            return true;
        } catch (IllegalArgumentException unreadable) {
            return false;
        }
    }
}
