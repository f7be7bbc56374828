package charnel.store.bones;

import charnel.bones.Life;
import charnel.bones.Nature;
import charnel.ghost.Trait;
import charnel.store.json.Decoder;
import charnel.store.json.FieldError;
import charnel.text.Clean;
import charnel.text.Ids;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Brings the tree of a bones file that a person may have written to the form that the game writes. */
final class BonesNormaliser {
    private static final Pattern DUMP_NAME = Pattern.compile("morgue-[\\w-]{1,80}\\.txt");
    private static final Pattern GAME_TIME =
            Pattern.compile("\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\\d|2[0-8])T([01]\\d|2[0-3])(:[0-5]\\d){2}Z");

    private BonesNormaliser() {}

    static void tidy(ObjectNode root) {
        require(root, "", "id", "seed", "diedAt", "place", "player", "killer", "hero");
        root.put(
                "diedAt",
                instant(Decoder.FORGIVING.field(root, "diedAt", String.class).strip()));
        if (root.hasNonNull("dump")
                && !DUMP_NAME.matcher(root.get("dump").asText()).matches()) {
            // It is used as a file name, and the ghost is whole without it.
            root.remove("dump");
        }
        if (root.get("hero") instanceof ObjectNode hero) {
            hero(hero);
        }
        if (objectAt(root, "nature") instanceof ObjectNode nature) {
            nature(nature);
        }
        life(root.path("life"));
        root.path("belongings").forEach(BonesNormaliser::belonging);
        root.path("level").path("items").forEach(lying -> belonging(lying.path("item")));
        root.path("level").path("monsters").forEach(monster -> respell(monster, "monster"));
    }

    private static void hero(ObjectNode hero) {
        require(hero, "/hero", "name", "species", "background", "xl", "maxHp", "ac", "ev", "strength");
        respell(hero, "species", "background", "god");
        objectAt(hero, "resists");
        respellKeys(hero.path("skills"), "/hero/skills", Ids::normalise);
        require(hero.path("weapon"), "/hero/weapon", "name", "baseDamage", "skill");
        respell(hero.path("weapon"), "skill", "brand", "item");
        JsonNode spells = hero.path("spells");
        for (int i = 0; spells.isArray() && i < spells.size(); i++) {
            require(spells.get(i), "/hero/spells/" + i, "id", "failure");
            respell(spells.get(i), "id");
        }
    }

    private static void nature(ObjectNode nature) {
        if (!nature.hasNonNull("jobsDone")) {
            nature.put("jobsDone", Nature.PLAIN.jobsDone());
        }
        respell(nature, "mood");
        respellKeys(nature.path("traits"), "/nature/traits", BonesNormaliser::trait);
    }

    private static void life(JsonNode life) {
        respellKeys(life.path("habits"), "/life/habits", BonesNormaliser::habit);
        if (life.path("slayer") instanceof ObjectNode slayer) {
            respell(slayer, "monster");
            if (!slayer.hasNonNull("hpPercent")) {
                slayer.put("hpPercent", 100);
            }
        }
        for (JsonNode held : life.path("bequests")) {
            respell(held, "bequest", "burden", "spell", "item", "brand");
            if (held instanceof ObjectNode bequest && !bequest.hasNonNull("from")) {
                bequest.put("from", "");
            }
        }
    }

    private static void belonging(JsonNode node) {
        if (node instanceof ObjectNode item) {
            if (!item.hasNonNull("name")) {
                item.put("name", Ids.words(item.path("item").asText()));
            }
            if (!item.hasNonNull("count")) {
                item.put("count", 1);
            }
            respell(item, "item", "brand");
        }
    }

    private static String trait(String spelling) {
        return among(Arrays.stream(Trait.values()).map(Trait::key), spelling);
    }

    private static String habit(String spelling) {
        return among(Arrays.stream(Life.Habit.values()).map(Ids::of), spelling);
    }

    /** The key that a spelling means, whatever its case and however its words are joined. */
    private static String among(Stream<String> keys, String spelling) {
        String squashed = Ids.normalise(spelling).replace("-", "");
        return keys.filter(key -> key.replace("-", "").equalsIgnoreCase(squashed))
                .findFirst()
                .orElse(spelling);
    }

    /** To the second and in UTC, so that times sort as text. One with no zone is taken as UTC. */
    static String instant(String written) {
        if (GAME_TIME.matcher(written).matches()) {
            return written;
        }
        String iso = written.replace(' ', 'T').replaceFirst("(T.*[+-]\\d\\d)(\\d\\d)$", "$1:$2");
        try {
            Instant instant = iso.matches("[\\d-]+")
                    ? LocalDate.parse(iso).atStartOfDay().toInstant(ZoneOffset.UTC)
                    : iso.matches("[\\d-]+T[\\d:.]+")
                            ? LocalDateTime.parse(iso).toInstant(ZoneOffset.UTC)
                            : OffsetDateTime.parse(iso).toInstant();
            return instant.truncatedTo(ChronoUnit.SECONDS).toString();
        } catch (DateTimeException e) {
            throw new FieldError("/diedAt", "must be a time like 2026-12-25T09:14:02Z, not " + Clean.quoted(written));
        }
    }

    /** A number that is left out must not pass for 0. A holder of the wrong type is left for the decoder to refuse. */
    private static void require(JsonNode holder, String pointer, String... fields) {
        for (String field : fields) {
            if (holder.isObject() && !holder.hasNonNull(field)) {
                throw new FieldError(pointer + "/" + field, "is missing");
            }
        }
    }

    private static JsonNode objectAt(ObjectNode holder, String field) {
        return holder.hasNonNull(field) ? holder.get(field) : holder.putObject(field);
    }

    private static void respell(JsonNode holder, String... fields) {
        for (String field : fields) {
            if (holder instanceof ObjectNode object && object.path(field).isTextual()) {
                object.put(field, Ids.normalise(object.get(field).asText()));
            }
        }
    }

    private static void respellKeys(JsonNode map, String pointer, UnaryOperator<String> spelling) {
        if (map instanceof ObjectNode object) {
            Map<String, JsonNode> respelt = new LinkedHashMap<>();
            for (Map.Entry<String, JsonNode> entry : object.properties()) {
                if (!entry.getValue().isNull()
                        && respelt.put(spelling.apply(entry.getKey()), entry.getValue()) != null) {
                    throw new FieldError(pointer + "/" + entry.getKey(), "is given twice");
                }
            }
            object.removeAll().setAll(respelt);
        }
    }
}
