package charnel.sheet;

import charnel.bones.Bones;
import charnel.bones.Origin;
import charnel.content.Catalogue;
import charnel.content.basic.Index;
import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import charnel.text.English;
import charnel.text.Ids;
import charnel.text.Spelt;
import charnel.text.Wrap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Formats the ids and timestamps in bones and logs for people to read. */
public final class Wording {
    private static final int WIDEST_NAME = 30;
    private static final int MOST_NAMED = 4;
    private static final int END_OF_DAY = "2000-01-01".length();
    private static final int END_OF_MINUTE = "2000-01-01T00:00".length();

    private Wording() {}

    /** The name of a definition, or failing that its id as a title, since bones outlive content. */
    public static String name(Index<?> index, String id) {
        return index.has(id) ? index.get(id).name() : Ids.title(id);
    }

    /** As in "Deep Elf Conjurer". */
    public static String build(Catalogue catalogue, String species, String background) {
        return name(catalogue.species(), species) + " " + name(catalogue.backgrounds(), background);
    }

    /** The same, but a hero from another game is called what they were there. */
    public static String build(Catalogue catalogue, String species, String background, @Nullable Origin origin) {
        return origin == null ? build(catalogue, species, background) : origin.build();
    }

    public static String build(Catalogue catalogue, Bones bones) {
        return build(catalogue, bones.hero().species(), bones.hero().background(), bones.origin());
    }

    /** The same, with the god of a hero from another game: "Merfolk Gladiator of Okawaru". */
    public static String fullBuild(Catalogue catalogue, Bones bones) {
        Origin origin = bones.origin();
        return build(catalogue, bones) + (origin == null || origin.god() == null ? "" : " of " + origin.god());
    }

    /** The name by which the hero knew their god. */
    public static Optional<String> god(Catalogue catalogue, Bones bones) {
        Origin origin = bones.origin();
        return origin != null
                ? Optional.ofNullable(origin.god())
                : Optional.ofNullable(bones.hero().god()).map(id -> name(catalogue.gods(), id));
    }

    /** What follows a weapon's name, as in " of flaming"; nothing for no brand, or for one that is unknown. */
    public static String ofBrand(Catalogue catalogue, @Nullable String brand) {
        return catalogue
                .brands()
                .find(brand)
                .map(found -> " of " + found.name())
                .orElse("");
    }

    /** A name cut short enough for a column of a list. */
    public static String brief(String name) {
        return Wrap.clip(name, WIDEST_NAME);
    }

    /** Names in a phrase, with repeats and a long tail folded: "Ash, two heroes named Bo and 14 others". */
    public static String few(List<String> names) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        names.forEach(name -> counts.merge(name, 1, Integer::sum));
        int shown = counts.size() <= MOST_NAMED ? counts.size() : MOST_NAMED - 1;
        List<String> parts = new ArrayList<>();
        int left = names.size();
        for (String name : counts.keySet().stream().limit(shown).toList()) {
            int count = counts.getOrDefault(name, 1);
            parts.add(count == 1 ? name : Spelt.count(count, "hero") + " named " + name);
            left -= count;
        }
        if (left > 0) {
            parts.add(Spelt.count(left, "other"));
        }
        return English.list(parts);
    }

    /** The date of an instant in ISO 8601. */
    public static String day(String instant) {
        return instant.length() < END_OF_DAY ? instant : instant.substring(0, END_OF_DAY);
    }

    /** As in "2026-12-25 09:14 UTC". */
    public static String minute(String instant) {
        return instant.length() > END_OF_MINUTE && instant.endsWith("Z")
                ? instant.substring(0, END_OF_MINUTE).replace('T', ' ') + " UTC"
                : instant;
    }

    /** As in "on D:5" or "in the Ecumenical Temple". */
    public static String where(Catalogue catalogue, String place) {
        return catalogue
                .findPlace(place)
                .filter(found -> found.floor() == Place.ONLY_FLOOR)
                .map(found -> "in " + catalogue.branch(found).definite())
                .orElse("on " + place);
    }

    /** Some floors of a branch: "on D:3-7", "in the Temple". */
    public static String floors(Catalogue catalogue, String branch, int from, int to) {
        Branch known = catalogue.branches().get(branch);
        int last = Math.min(to, known.floors());
        return where(catalogue, known.place(from).toString()) + (last > from ? "-" + last : "");
    }

    /** Where a hero died, which for one from another game is not the floor that they haunt. */
    public static String whereDied(Catalogue catalogue, String place, @Nullable Origin origin) {
        return origin == null ? where(catalogue, place) : "in " + origin.place();
    }

    public static String whereDied(Catalogue catalogue, Bones bones) {
        return whereDied(catalogue, bones.place(), bones.origin());
    }
}
