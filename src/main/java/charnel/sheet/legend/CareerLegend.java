package charnel.sheet.legend;

import charnel.content.Catalogue;
import charnel.protocol.Career;
import charnel.protocol.Career.Hero;
import charnel.protocol.Ending.Outcome;
import charnel.sheet.Wording;
import charnel.text.English;
import charnel.text.Spelt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The story of one player's heroes, however many there were, in a few paragraphs. */
public final class CareerLegend {
    /** Fewer of anything than this is chance, and no pattern. */
    private static final int FEWEST_FOR_A_PATTERN = 2;

    private final Career career;
    private final List<Hero> heroes;
    private final Catalogue catalogue;

    private CareerLegend(Career career, Catalogue catalogue) {
        this.career = career;
        this.heroes = career.heroes();
        this.catalogue = catalogue;
    }

    public static Legend of(Career career, Catalogue catalogue) {
        String title = "The career of " + career.player();
        if (career.heroes().isEmpty()) {
            return new Legend(
                    title, List.of("No hero of " + English.possessive(career.player()) + " has finished a game yet."));
        }
        CareerLegend story = new CareerLegend(career, catalogue);
        CareerAmongTheDead dead = new CareerAmongTheDead(career, catalogue);
        return Legend.of(
                title,
                Stream.of(
                        story.beginning(), story.heights(), dead.dealings(story.prose()), dead.ghosts(story.prose())));
    }

    private Prose prose() {
        return new Prose(career.player().hashCode());
    }

    private Prose beginning() {
        Hero first = heroes.get(0);
        String day = Spelt.day(first.endedAt());
        if (heroes.size() == 1) {
            return prose().say(
                            "So far %s has had one hero: %s, who %s on %s.",
                            career.player(), who(first), fate(first), day);
        }
        Prose prose = prose().say(
                        "Since %s, %s has sent %s into the dungeon, and %s.",
                        day, career.player(), Spelt.count(heroes.size(), "hero"), outcomes())
                .say("The first was %s, who %s.|It began with %s, who %s.", who(first), fate(first));
        commonest(heroes, this::build).ifPresent(build -> {
            if (build.getValue() == heroes.size()) {
                prose.say("%s were %s.", heroes.size() == 2 ? "Both" : "All of them", English.plural(build.getKey()));
            } else {
                prose.say("The favourite has been the %s, played %s.", build.getKey(), Spelt.times(build.getValue()));
            }
        });
        return prose;
    }

    private String outcomes() {
        long won = ended(Outcome.WON).size();
        long quit = ended(Outcome.QUIT).size();
        if (won + quit == 0) {
            return "it has killed " + (heroes.size() == 2 ? "both" : "every one");
        }
        List<String> parts = new ArrayList<>();
        long died = heroes.size() - won - quit;
        if (died > 0) {
            parts.add(Spelt.number(died) + " died");
        }
        if (quit > 0) {
            parts.add(Spelt.number(quit) + " walked away");
        }
        if (won > 0) {
            parts.add(Spelt.number(won) + " won");
        }
        return "of those " + English.list(parts);
    }

    private Prose heights() {
        Prose prose = prose();
        if (heroes.size() == 1) {
            return prose;
        }
        List<Hero> winners = ended(Outcome.WON);
        if (winners.isEmpty()) {
            greatest(prose);
        } else {
            victories(prose, winners);
        }

        List<Hero> dead = ended(Outcome.DIED);
        commonest(dead, Hero::killer)
                .ifPresent(killer -> prose.say(
                        "The commonest cause of death has been %s, with %s to its name.",
                        killer.getKey(), Spelt.count(killer.getValue(), "hero")));
        commonest(dead, this::where)
                .ifPresent(place -> prose.say(
                        "More have died %s than anywhere else: %s.",
                        place.getKey(), Spelt.number(place.getValue()) + " in all"));
        return prose;
    }

    private void greatest(Prose prose) {
        Hero best = heroes.stream()
                .max(Comparator.comparingInt(Hero::xl).thenComparingInt(Hero::points))
                .orElseThrow();
        if (best.xl() == 1) {
            return;
        }
        String points = best.points() > 0 ? " and " + Spelt.count(best.points(), "point") : "";
        if (best.equals(heroes.get(0))) {
            prose.say("None has yet outdone that first hero, who reached level %d%s.", best.xl(), points);
        } else {
            prose.say(
                    "The greatest was %s, who reached level %d%s, and %s.|None has done better than %s, who reached level %d%s, and %s.",
                    who(best), best.xl(), points, fate(best));
        }
    }

    private void victories(Prose prose, List<Hero> winners) {
        Hero first = winners.get(0);
        int before = heroes.indexOf(first);
        if (before == 0) {
            prose.say("It was a win at the very first attempt.");
        } else {
            prose.say(
                    "After %s had failed, %s, relieved the Keeper on %s.",
                    Spelt.count(before, "hero"), who(first), Spelt.day(first.endedAt()));
        }
        if (winners.size() > 1) {
            prose.say(
                    "That win was matched by %s.",
                    winners.size() == 2
                            ? who(winners.get(1))
                            : Wording.few(
                                    winners.stream().skip(1).map(Hero::name).toList()));
        }
    }

    private List<Hero> ended(Outcome outcome) {
        return heroes.stream().filter(hero -> hero.outcome() == outcome).toList();
    }

    /** The value that more of them share than any other, if there is one, with their number. */
    private static Optional<Map.Entry<String, Long>> commonest(List<Hero> some, Function<Hero, String> by) {
        Map<String, Long> counts =
                some.stream().collect(Collectors.groupingBy(by, LinkedHashMap::new, Collectors.counting()));
        return counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(most -> most.getValue() >= FEWEST_FOR_A_PATTERN
                        && counts.values().stream()
                                        .filter(most.getValue()::equals)
                                        .count()
                                == 1);
    }

    private String build(Hero hero) {
        return Wording.build(catalogue, hero.species(), hero.background(), hero.origin());
    }

    private String where(Hero hero) {
        return Wording.whereDied(catalogue, hero.place(), hero.origin());
    }

    private String who(Hero hero) {
        return hero.name() + ", " + English.a(build(hero));
    }

    private String fate(Hero hero) {
        String where = where(hero);
        return switch (hero.outcome()) {
            case DIED -> "was killed by " + hero.killer() + " " + where;
            case QUIT -> "gave up " + where;
            case WON -> "relieved the Keeper";
        };
    }
}
