package charnel.travel;

import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.HeroView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.protocol.Report;
import charnel.protocol.View;
import charnel.text.English;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides when a journey must stop: for a threat, a discovery, a refusal or an important message. */
final class InterruptWatch {
    /** A steady hero stops for the loss of one part in this many of their hit points in a turn. */
    private static final int HEAVY_HURT = 5;

    private final View view;
    private final boolean steady;
    private final Exclusions exclusions;
    private final List<String> ailments;
    private Place place;
    private int hp;
    private boolean inHarm;
    private Set<Pos> knownLandmarks;
    private @Nullable Stride stride;
    private Predicate<MonsterView> faced = monster -> false;

    /** A step that was asked for, and how things stood before it. */
    private record Stride(Pos from, int revision) {}

    /** A {@code steady} hero passes over news and small hurts, for as long as they have half their hit points. */
    InterruptWatch(View view, Exclusions exclusions, boolean steady) {
        this.steady = steady;
        this.view = view;
        this.exclusions = exclusions;
        this.ailments = view.hero().statuses().stream()
                .map(held -> "(" + held.status().name() + ")")
                .toList();
        this.place = view.floor().place();
        this.knownLandmarks = sites(view.floor().landmarks());
    }

    /** Passes over the foes that the player is already fighting, and over good news while one of them is in view. */
    InterruptWatch facing(Predicate<MonsterView> foes) {
        faced = foes;
        return this;
    }

    Optional<String> reasonNotToStart() {
        List<MonsterView> threats = threats();
        return threats.isEmpty() ? Optional.empty() : Optional.of("Not with " + listed(threats) + " in view.");
    }

    Step noting(Step step) {
        hp = view.hero().hp();
        inHarm = Harm.underfoot(view).isPresent();
        boolean walks = !view.hero().stats().has(Stat.CONFUSED)
                && step instanceof Step.Act act
                && act.command() instanceof Command.Move move
                && !isBlow(move);
        stride = walks ? new Stride(view.hero().pos(), view.floor().revision()) : null;
        return step;
    }

    private boolean isBlow(Command.Move move) {
        Pos ahead = view.hero().pos().plus(move.direction());
        return view.monsters().stream().anyMatch(monster -> monster.pos().equals(ahead) && faced.test(monster));
    }

    Optional<Step.Stop> stopAfter(List<Report> reports) {
        if (view.ending().isPresent()) {
            return Optional.of(Step.Stop.evident("The game is over."));
        }
        if (view.prompt().isPresent()) {
            return Optional.of(Step.Stop.evident("You stop to decide."));
        }
        List<Report.Message> news = reports.stream()
                .filter(Report.Message.class::isInstance)
                .map(Report.Message.class::cast)
                .filter(message -> message.tone() != Report.Tone.PLAIN && !isExpected(message))
                .filter(message -> message.tone() != Report.Tone.GOOD
                        || view.monsters().stream().noneMatch(faced))
                .toList();
        Optional<Step.Stop> forced = refusal(reports)
                .map(Step.Stop::evident)
                .or(() -> sighting(news))
                .or(this::collision);
        // To stop for each hurt on the way out of a cloud would leave the hero standing in it.
        boolean escaping = inHarm && Harm.underfoot(view).isPresent();
        return (steady || escaping) && isHoldingUp()
                ? forced
                : forced.or(() -> discovery(news))
                        .or(() -> news.stream().findFirst().map(message -> Step.Stop.evident(message.text())));
    }

    private boolean isHoldingUp() {
        HeroView hero = view.hero();
        return hero.hp() * 2 > hero.maxHp() && (hp - hero.hp()) * HEAVY_HURT < hero.maxHp();
    }

    /** Damage from a status that the hero started with is ignored until they are down to half their hit points. */
    private boolean isExpected(Report.Message message) {
        return message.tone() == Report.Tone.HURT
                && ailments.stream().anyMatch(message.text()::contains)
                && view.hero().hp() * 2 > view.hero().maxHp();
    }

    private Optional<Step.Stop> sighting(List<Report.Message> news) {
        List<MonsterView> threats = threats();
        boolean announced = news.stream().anyMatch(message -> message.tone().compareTo(Report.Tone.GHOSTLY) >= 0);
        return threats.isEmpty()
                ? Optional.empty()
                : Optional.of(new Step.Stop("You see " + listed(threats) + ".", announced));
    }

    /** A step that neither moved the hero nor opened a door was a blow at something invisible. */
    private Optional<Step.Stop> collision() {
        boolean stuck = stride != null
                && stride.from().equals(view.hero().pos())
                && stride.revision() == view.floor().revision();
        return stuck ? Optional.of(new Step.Stop("Something unseen is in your way.")) : Optional.empty();
    }

    private List<MonsterView> threats() {
        return view.monsters().stream()
                .filter(faced.negate())
                .filter(this::isAlarming)
                .toList();
    }

    private static String listed(List<MonsterView> monsters) {
        Map<String, List<MonsterView>> byName = monsters.stream()
                .collect(Collectors.groupingBy(MonsterView::name, LinkedHashMap::new, Collectors.toList()));
        return English.list(byName.values().stream()
                .map(alike -> alike.size() == 1
                        ? alike.get(0).kind().indefinite()
                        : English.count(alike.size(), alike.get(0).name()))
                .toList());
    }

    /** A monster that will stay where it is can be passed by, if it is excluded or sleeps out of reach. */
    private boolean isAlarming(MonsterView monster) {
        MonsterKind kind = monster.kind();
        boolean rooted = monster.stats().has(Stat.STATIONARY);
        if (!monster.isThreat()
                || (rooted && kind.attacks().isEmpty() && kind.talents().isEmpty())) {
            return false;
        }
        boolean asleep = monster.activity() == MonsterView.Activity.ASLEEP;
        if ((asleep || rooted || monster.stats().has(Stat.AQUATIC)) && exclusions.covers(view.floor(), monster.pos())) {
            return false;
        }
        return !asleep || canWalkUpTo(monster);
    }

    private boolean canWalkUpTo(MonsterView monster) {
        return monster.pos().isAdjacentTo(view.hero().pos())
                || new Walker(view, exclusions, Obstacle.ALL)
                        .route(Goal.beside(monster.pos(), view.floor().size()))
                        .isPresent();
    }

    private Optional<Step.Stop> discovery(List<Report.Message> news) {
        FloorView floor = view.floor();
        List<Landmark> landmarks = floor.landmarks();
        Set<Pos> before = knownLandmarks;
        boolean sameFloor = floor.place().equals(place);
        place = floor.place();
        knownLandmarks = sites(landmarks);
        boolean deadSpokenOf = news.stream().anyMatch(message -> message.tone() == Report.Tone.GHOSTLY);
        List<String> found = landmarks.stream()
                .filter(mark -> sameFloor && !before.contains(mark.pos()) && isWorthTelling(mark, deadSpokenOf))
                .map(mark -> (mark.kind() == Landmark.Kind.SHOP ? "a shop called " : "") + named(mark))
                .distinct()
                .toList();
        return found.isEmpty() ? Optional.empty() : Optional.of(new Step.Stop("You find " + English.list(found) + "."));
    }

    /** Remains behind a seal are part of the vault, whose ghost announces itself. */
    private boolean isWorthTelling(Landmark mark, boolean deadSpokenOf) {
        return switch (mark.kind()) {
            case STAIRS, ALTAR, SHOP, STAIN -> true;
            case TRAP -> false;
            case SEAL, GRAVE, REMAINS, RESTING_PLACE ->
                !deadSpokenOf && !view.floor().isSealedOff(mark.pos());
        };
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
}
