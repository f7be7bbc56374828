package charnel.sheet.legend;

import charnel.bones.Departed;
import charnel.bones.HistoryEntry.Kind;
import charnel.bones.Inherited;
import charnel.content.Catalogue;
import charnel.ghost.GhostFactory;
import charnel.ghost.Renown;
import charnel.protocol.Career;
import charnel.sheet.Wording;
import charnel.text.English;
import charnel.text.Spelt;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a player's heroes did to the dead, and what has become of the player's own. */
final class CareerAmongTheDead {
    private final Career career;
    private final Catalogue catalogue;
    private final List<Meeting> meetings;

    private record Meeting(Departed ghost, Visit visit) {}

    CareerAmongTheDead(Career career, Catalogue catalogue) {
        this.career = career;
        this.catalogue = catalogue;
        Set<String> games = career.heroes().stream().map(Career.Hero::id).collect(Collectors.toSet());
        meetings = career.met().stream()
                .flatMap(ghost -> Visit.all(ghost).stream()
                        .filter(visit -> games.contains(visit.entries().get(0).game()))
                        .map(visit -> new Meeting(ghost, visit)))
                .sorted(Comparator.comparing(
                        meeting -> meeting.visit().entries().get(0).at()))
                .toList();
    }

    Prose dealings(Prose prose) {
        if (meetings.isEmpty()) {
            return prose;
        }
        long rested = where(Visit::laidToRest).size();
        prose.say(
                "Along the way %s has met the %s of %s%s.",
                career.player(),
                ghostsMet().size() == 1 ? "ghost" : "ghosts",
                Wording.few(ghostsMet()),
                rested == 0
                        ? ""
                        : ", and laid " + (ghostsMet().size() == 1 ? "it" : Spelt.number(rested)) + " to rest");

        List<Meeting> granted = where(visit -> visit.has(Kind.GRANTED));
        if (!granted.isEmpty()) {
            Meeting latest = granted.get(granted.size() - 1);
            prose.say(
                    "It was %s who granted %s wish%s.",
                    latest.visit().hero(),
                    English.possessive(latest.ghost().name()),
                    granted.size() == 1 ? "" : ", the latest of " + Spelt.number(granted.size()));
        }
        inheritance(prose);

        List<Meeting> fatal = where(visit -> visit.has(Kind.KILLED));
        if (!fatal.isEmpty()) {
            long byOwn = fatal.stream()
                    .filter(meeting -> meeting.ghost().belongsTo(career.player()))
                    .count();
            String own = byOwn == 0
                    ? ""
                    : (fatal.size() == 1
                                    ? ", and the killer was one of "
                                    : ", and " + Spelt.times(byOwn) + " the killer was one of ")
                            + English.possessive(career.player()) + " own";
            prose.say(
                    "The dead have claimed %s%s.",
                    Wording.few(fatal.stream()
                            .map(meeting -> meeting.visit().hero())
                            .toList()),
                    own);
        }
        return prose;
    }

    private List<String> ghostsMet() {
        return meetings.stream()
                .map(Meeting::ghost)
                .collect(Collectors.toMap(Departed::id, Departed::name, (first, again) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .toList();
    }

    private void inheritance(Prose prose) {
        List<Meeting> gifts = where(visit -> visit.has(Kind.BEQUEATHED));
        if (!gifts.isEmpty()) {
            Meeting latest = gifts.get(gifts.size() - 1);
            String thing =
                    latest.visit().entries(Kind.BEQUEATHED).toList().get(0).thing();
            prose.say(
                    gifts.size() == 1
                            ? "The ghost of %2$s left %3$s to %4$s."
                            : "These heroes have inherited %1$s, most lately when %2$s left %3$s to %4$s.",
                    Spelt.times(gifts.size()),
                    latest.ghost().name(),
                    thing == null ? "a bequest" : Wording.name(catalogue.bequests(), thing),
                    latest.visit().hero());
        }
    }

    Prose ghosts(Prose prose) {
        List<Departed> walking =
                career.haunting().stream().filter(dead -> !dead.bones().won()).toList();
        List<String> resting = career.gone().stream()
                .filter(dead -> dead.rest().isPresent())
                .map(Departed::name)
                .toList();
        if (walking.size() + resting.size() > 1 || !resting.isEmpty()) {
            String rest = resting.isEmpty()
                    ? "none is at rest"
                    : Wording.few(resting) + (resting.size() == 1 ? " is" : " are") + " at rest";
            prose.say(
                    "Of %s own dead, %s, and %s.",
                    English.possessive(career.player()),
                    rest,
                    walking.isEmpty()
                            ? "none still walks"
                            : Spelt.number(walking.size()) + (walking.size() == 1 ? " still walks" : " still walk"));
        }
        mostFeared(prose);
        longestLine(prose);
        walking.stream().findFirst().ifPresent(latest -> waiting(prose, latest));
        return prose;
    }

    private void mostFeared(Prose prose) {
        own().filter(dead -> dead.has(Kind.KILLED))
                .max(Comparator.comparingInt(
                        dead -> Renown.of(dead, catalogue).victims().size()))
                .ifPresent(feared -> {
                    Renown renown = Renown.of(feared, catalogue);
                    prose.say(
                            "The most feared has been %s, who killed %s.",
                            renown.titled(feared.name()), Wording.few(renown.victims()));
                });
    }

    private void longestLine(Prose prose) {
        record Heir(String name, Inherited held) {}
        own().flatMap(dead -> dead.bones().lived().bequests().stream().map(held -> new Heir(dead.name(), held)))
                .filter(heir -> !heir.held().line().isEmpty())
                .max(Comparator.comparingInt(heir -> heir.held().line().size()))
                .ifPresent(heir -> {
                    List<String> line = heir.held().line();
                    prose.say(
                            "The longest line is that of %s, which came down from %s%s to %s.",
                            Wording.name(catalogue.bequests(), heir.held().bequest()),
                            line.get(0),
                            line.size() == 1 ? "" : " through " + Wording.few(line.subList(1, line.size())),
                            heir.name());
                });
    }

    private void waiting(Prose prose, Departed latest) {
        String wish = new GhostFactory(catalogue)
                .wish(latest.bones())
                .map(first -> ", and wishes " + first.text())
                .orElse("");
        prose.say(
                "Even now the ghost of %s waits %s%s.",
                latest.name(), Wording.where(catalogue, latest.bones().place()), wish);
    }

    private Stream<Departed> own() {
        return Stream.concat(career.haunting().stream(), career.gone().stream());
    }

    private List<Meeting> where(Predicate<Visit> wanted) {
        return meetings.stream().filter(meeting -> wanted.test(meeting.visit())).toList();
    }
}
