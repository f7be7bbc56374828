package charnel.travel;

import charnel.content.MonsterKind;
import charnel.content.Place;
import charnel.content.Stat;
import charnel.grid.Pos;
import charnel.protocol.FloorView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.protocol.Report;
import charnel.protocol.View;
import charnel.text.English;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Watches over one journey for the reasons to stop it. */
final class Lookout {
    private final View view;
    private final Exclusions exclusions;
    private Place place;
    private Set<Pos> knownLandmarks;

    Lookout(View view, Exclusions exclusions) {
        this.view = view;
        this.exclusions = exclusions;
        this.place = view.floor().place();
        this.knownLandmarks = sites(view.floor().landmarks());
    }

    Optional<String> reasonNotToStart() {
        return threats().map(who -> "Not with " + who + " in view.");
    }

    Optional<String> reasonToStop(List<Report> reports) {
        if (view.ending().isPresent()) {
            return Optional.of("The game is over.");
        }
        if (view.prompt().isPresent()) {
            return Optional.of("You stop to decide.");
        }
        return refusal(reports)
                .or(() -> threats().map(who -> "You see " + who + "."))
                .or(this::discovery)
                .or(() -> news(reports));
    }

    private Optional<String> threats() {
        Map<String, List<MonsterView>> byName = new LinkedHashMap<>();
        for (MonsterView monster : view.monsters()) {
            if (isAlarming(monster)) {
                byName.computeIfAbsent(monster.name(), name -> new ArrayList<>())
                        .add(monster);
            }
        }
        List<String> groups = byName.values().stream()
                .map(alike -> alike.size() == 1
                        ? alike.get(0).kind().indefinite()
                        : English.count(alike.size(), alike.get(0).name()))
                .toList();
        return groups.isEmpty() ? Optional.empty() : Optional.of(English.list(groups));
    }

    /** Excluding a monster that will stay where it is tells travel to pass it by. */
    private boolean isAlarming(MonsterView monster) {
        MonsterKind kind = monster.kind();
        if (!monster.isThreat()
                || (kind.attacks().isEmpty()
                        && kind.talents().isEmpty()
                        && monster.stats().has(Stat.STATIONARY))) {
            return false;
        }
        boolean staysPut = monster.stats().has(Stat.STATIONARY)
                || monster.stats().has(Stat.AQUATIC)
                || monster.activity() == MonsterView.Activity.ASLEEP;
        return !(staysPut && exclusions.covers(view.floor(), monster.pos()));
    }

    private Optional<String> discovery() {
        FloorView floor = view.floor();
        List<Landmark> landmarks = floor.landmarks();
        Set<Pos> before = knownLandmarks;
        boolean sameFloor = floor.place().equals(place);
        place = floor.place();
        knownLandmarks = sites(landmarks);
        List<String> found = landmarks.stream()
                .filter(mark -> sameFloor && mark.kind() != Landmark.Kind.TRAP && !before.contains(mark.pos()))
                .map(Lookout::named)
                .distinct()
                .toList();
        return found.isEmpty() ? Optional.empty() : Optional.of("You find " + English.list(found) + ".");
    }

    /** A landmark's name with its article, if it takes one. */
    static String named(Landmark mark) {
        return mark.name().contains("'s ") || Character.isUpperCase(mark.name().charAt(0))
                ? mark.name()
                : English.a(mark.name());
    }

    private static Set<Pos> sites(List<Landmark> landmarks) {
        return landmarks.stream().map(Landmark::pos).collect(Collectors.toSet());
    }

    private static Optional<String> refusal(List<Report> reports) {
        for (Report report : reports) {
            if (report instanceof Report.Refusal refusal) {
                return Optional.of(refusal.reason());
            }
        }
        return Optional.empty();
    }

    private static Optional<String> news(List<Report> reports) {
        Report.Tone gravest = Report.Tone.PLAIN;
        for (Report report : reports) {
            if (report instanceof Report.Message message && message.tone().compareTo(gravest) > 0) {
                gravest = message.tone();
            }
        }
        return switch (gravest) {
            case PLAIN -> Optional.empty();
            case GOOD, NEWS -> Optional.of("You stop to take that in.");
            case GHOSTLY -> Optional.of("You stop, for the dead are stirring.");
            case HURT -> Optional.of("You stop, for you are being harmed.");
            case DANGER -> Optional.of("You stop at the sign of danger.");
        };
    }
}
