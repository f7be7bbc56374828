package charnel.store.morgue;

import charnel.chance.Seeds;
import charnel.protocol.Ending;
import charnel.protocol.LogEntry;
import charnel.store.json.Bounds;
import charnel.store.json.FieldError;
import charnel.text.Clean;
import charnel.text.Ids;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The xlogfile's line: {@code key=value} joined by tabs, with NetHack's keys wherever they mean the same. */
final class Xlog {
    private static final long LAST_TIME = Instant.MAX.getEpochSecond();

    /** Heroes have no gender or alignment, but NetHack's announcers need both. These are its codes for neuter and neutral. */
    private static final String NO_GENDER = "Ntr";

    private static final String NEUTRAL = "Neu";
    private final Map<String, String> fields = new LinkedHashMap<>(64);

    private Xlog() {}

    static String line(LogEntry game) {
        Xlog line = new Xlog()
                .put("version", game.version())
                .put("points", game.points())
                .put("name", game.name())
                .put("player", game.player())
                .put("race", game.species())
                .put("role", game.background())
                .put("gender", NO_GENDER)
                .put("align", NEUTRAL)
                .put("xl", game.xl())
                .put("place", game.place())
                .put("maxlvl", game.depth())
                .put("turns", game.turns())
                .put("outcome", Ids.of(game.outcome()))
                .put("killer", game.killer())
                .put("death", game.cause())
                .put("seed", game.seed())
                .put("ghosts", game.ghosts())
                .put("scored", game.scored() ? 1 : 0)
                .put("bot", game.bot() ? 1 : 0)
                .put("bones", game.leftBones() ? 1 : 0)
                .put("starttime", game.startTime())
                .put("endtime", game.endTime())
                .put("dump", game.dump())
                .putIds("god", Stream.ofNullable(game.god()).toList())
                .putIds("route", game.route())
                .putIds("vows", game.vows())
                .putIds("daily", Stream.ofNullable(game.daily()).toList())
                .put("id", game.id());
        return line.fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + field.getValue())
                .collect(Collectors.joining("\t"));
    }

    /** Throws a {@link FieldError} for a line that is torn or mistyped. Unknown keys are skipped. */
    static LogEntry parse(String text) {
        Xlog line = new Xlog();
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = text.indexOf('\t', start);
            end = end < 0 ? text.length() : end;
            int equals = text.indexOf('=', start);
            if (equals > 0 && equals < end) {
                line.fields.put(text.substring(start, equals), text.substring(equals + 1, end));
            }
        }
        return new LogEntry(
                line.text("id"),
                line.word("version"),
                line.count("points"),
                line.word("name"),
                line.word("player"),
                line.word("race"),
                line.word("role"),
                line.count("xl"),
                line.word("place"),
                line.count("maxlvl"),
                line.count("turns"),
                line.outcome(),
                line.word("killer"),
                line.word("death"),
                line.number("seed", Seeds::parse),
                line.word("ghosts"),
                line.flag("scored"),
                line.flag("bot"),
                line.flag("bones"),
                line.time("starttime"),
                line.time("endtime"),
                line.text("dump"),
                line.ids("god").stream().findFirst().orElse(null),
                line.ids("route"),
                line.ids("vows"),
                line.ids("daily").stream().findFirst().orElse(null));
    }

    private Xlog put(String key, Object value) {
        fields.put(key, Clean.line(value.toString()));
        return this;
    }

    private Xlog putIds(String key, List<String> ids) {
        return ids.isEmpty() ? this : put(key, String.join(",", ids));
    }

    /** The key may be absent, which means none. */
    private List<String> ids(String key) {
        return fields.containsKey(key)
                ? List.copyOf(Stream.of(text(key).split(",", -1))
                        .filter(id -> !id.isEmpty())
                        .map(String::intern)
                        .toList())
                : List.of();
    }

    private String text(String key) {
        String value = fields.get(key);
        if (value == null) {
            throw new FieldError("is missing").under(key);
        }
        return Clean.line(value);
    }

    /** A value that many games share, held once so that a long list stays small. */
    private String word(String key) {
        return text(key).intern();
    }

    private long number(String key) {
        return number(key, Long::parseLong);
    }

    private long number(String key, ToLongFunction<String> reader) {
        try {
            return reader.applyAsLong(text(key));
        } catch (NumberFormatException e) {
            throw new FieldError("must be a whole number").under(key);
        }
    }

    private int count(String key) {
        long count = number(key);
        Bounds.range(key, count, Integer.MIN_VALUE, Integer.MAX_VALUE);
        return (int) count;
    }

    private long time(String key) {
        long time = number(key);
        Bounds.range(key, time, 0, LAST_TIME);
        return time;
    }

    private boolean flag(String key) {
        return number(key) != 0;
    }

    private Ending.Outcome outcome() {
        return switch (text("outcome")) {
            case "died" -> Ending.Outcome.DIED;
            case "won" -> Ending.Outcome.WON;
            case "quit" -> Ending.Outcome.QUIT;
            default -> throw new FieldError("must be died, won or quit").under("outcome");
        };
    }
}
