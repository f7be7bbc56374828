package charnel.bot.tally;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;

/** Heroes' median numbers beside those that the ghost formulas were made for. */
final class ScaleTable {
    private record Band(int fromXl, int toXl, int hp, int ac, int ev, int ghostDamage) {}

    /** The medians of the ghosts that Dungeon Crawl Stone Soup 0.25 ships. */
    private static final List<Band> AIMS = List.of(
            new Band(4, 6, 42, 5, 12, 11),
            new Band(7, 10, 63, 9, 11, 15),
            new Band(11, 15, 101, 15, 13, 21),
            new Band(16, 21, 149, 25, 17, 32),
            new Band(22, 25, 190, 29, 19, 43),
            new Band(26, 27, 228, 39, 23, 49));

    private ScaleTable() {}

    static List<String> lines(List<Result> results) {
        List<String> lines = new ArrayList<>(List.of(line("Scale: median (aim)", "HP", "AC", "EV", "ghost damage")));
        for (Band band : AIMS) {
            List<HeroFigures> builds = results.stream()
                    .flatMap(result -> result.builds().stream())
                    .filter(build -> build.xl() >= band.fromXl() && build.xl() <= band.toXl())
                    .toList();
            if (!builds.isEmpty()) {
                lines.add(line(
                        "  XL " + band.fromXl() + "-" + band.toXl(),
                        cell(builds, HeroFigures::hp, band.hp()),
                        cell(builds, HeroFigures::ac, band.ac()),
                        cell(builds, HeroFigures::ev, band.ev()),
                        cell(builds, HeroFigures::ghostDamage, band.ghostDamage())));
            }
        }
        return lines;
    }

    private static String cell(List<HeroFigures> builds, ToIntFunction<HeroFigures> number, int aim) {
        return Bout.median(builds, number) + " (" + aim + ")";
    }

    private static String line(String label, String hp, String ac, String ev, String damage) {
        return String.format(Locale.ROOT, "%-22s %10s %9s %9s %13s", label, hp, ac, ev, damage);
    }
}
