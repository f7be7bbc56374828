package charnel.sheet;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Origin;
import charnel.content.Catalogue;
import charnel.text.English;
import charnel.text.Ids;
import charnel.text.Spelt;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Who a dead hero was, and how they died. {@code companions} are those whose bones could be found. */
record Obituary(Departed departed, List<Departed> companions, Catalogue catalogue) {
    List<String> lines() {
        Bones bones = departed.bones();
        DeadHero hero = bones.hero();
        Origin origin = bones.origin();
        PlainPage page = new PlainPage().text(origin == null ? story(bones, hero) : story(bones, origin));
        departed.epitaph().ifPresent(epitaph -> page.blank().hanging("      ", "\"" + epitaph + "\""));
        page.blank()
                .field(
                        bones.won() ? "Won" : "Died",
                        origin == null
                                ? Wording.minute(bones.diedAt())
                                : Wording.day(bones.diedAt()) + ", in " + origin.game() + " " + origin.version())
                .field("Player", player(bones));
        Wording.god(catalogue, bones).ifPresent(god -> page.field("God", god));
        if (origin != null) {
            Optional.ofNullable(origin.weapon()).ifPresent(weapon -> page.field("Weapon", weapon));
            page.field("Here", counterpart(bones));
        }
        page.field("Bones", bones.id() + outlook(bones));
        if (!bones.companions().isEmpty()) {
            page.field("Companions", companyOf(bones));
        }
        List<String> skills = skills(hero);
        return skills.isEmpty()
                ? page.lines()
                : page.field("Skills", String.join(", ", skills)).lines();
    }

    private String story(Bones bones, DeadHero hero) {
        String who = hero.name() + ", " + English.a(Wording.build(catalogue, hero.species(), hero.background()))
                + " of experience level " + hero.xl() + ", ";
        String end = bones.won() ? "relieved the Keeper" : "was killed by " + bones.killer();
        return who + end + " " + Wording.where(catalogue, bones.place())
                + (bones.turns() > 0 ? " after " + English.count(bones.turns(), "turn") : "") + ".";
    }

    private String story(Bones bones, Origin origin) {
        return bones.hero().name() + ", " + English.a(Wording.fullBuild(catalogue, bones)) + ", who died in "
                + origin.place()
                + ". They were killed by " + origin.killer() + " at experience level "
                + bones.hero().xl()
                + (bones.turns() > 0 ? ", after " + English.count(bones.turns(), "turn") : "") + ".";
    }

    /** What a hero from another game counts as in this one. */
    private String counterpart(Bones bones) {
        DeadHero hero = bones.hero();
        String god = hero.god();
        return "haunts " + bones.place() + ", and counts as "
                + English.a(Wording.build(catalogue, hero.species(), hero.background()))
                + (god == null ? "" : " of " + Wording.name(catalogue.gods(), god));
    }

    private String companyOf(Bones bones) {
        Stream<String> found =
                companions.stream().map(one -> one.name() + " (" + (one.stranger() ? "a stranger" : one.id()) + ")");
        int lost = bones.companions().size() - companions.size();
        Stream<String> others =
                lost == 0 ? Stream.empty() : Stream.of(Spelt.number(lost) + " whose bones are not at hand");
        return English.list(Stream.concat(found, others).toList());
    }

    private String player(Bones bones) {
        return bones.player()
                + (bones.bot() ? ", in a bot game" : "")
                + (bones.wizard() ? ", in wizard mode (only wizard games meet this ghost)" : "")
                + (departed.stranger() ? "; a stranger, who comes with the game" : "");
    }

    private static List<String> skills(DeadHero hero) {
        return hero.skills().entrySet().stream()
                .filter(skill -> skill.getValue() > 0)
                .sorted(Map.Entry.<String, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(skill -> Ids.title(skill.getKey()) + " " + skill.getValue())
                .toList();
    }

    private String outlook(Bones bones) {
        if (departed.rest().isPresent()) {
            return ", at rest";
        }
        if (departed.has(HistoryEntry.Kind.FLOOR_RETURNED)) {
            return ", whose floor has come back once";
        }
        return bones.mayReturn() && bones.level() != null && !departed.stranger()
                ? ", whose floor passed its roll to come back"
                : "";
    }
}
