package charnel.engine.wish;

import charnel.content.basic.Place;
import charnel.content.dead.WishKind;
import charnel.content.floor.Branch;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Gates;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Statuses;
import charnel.engine.world.Encounter;
import charnel.protocol.Report.Tone;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The wish to finish a journey: the hero bears a weight as far as a floor that the ghost never reached. */
final class Keepsake {
    private Keepsake() {}

    /** A floor that the hero has not seen either: further down the same branch, or else the mildest that is worse than this. */
    static Optional<Place> destination(GameState now, Encounter encounter, WishKind kind) {
        Place from = encounter.place;
        Branch branch = now.catalogue.branch(from);
        int wanted = Math.min(branch.floors(), from.number() + kind.amount());
        List<Place> unseen = now.catalogue.places().stream()
                .filter(place -> !now.world.levels.containsKey(place)
                        && now.catalogue.branch(place).holdsBones()
                        && Gates.isSure(now, now.catalogue.branch(place)))
                .toList();
        return unseen.stream()
                .filter(place ->
                        place.branch().equals(from.branch()) && place.number() >= wanted && !place.equals(from))
                .findFirst()
                .or(() -> unseen.stream()
                        .filter(place -> now.catalogue.danger(place) > now.catalogue.danger(from))
                        .min(Comparator.comparingInt(now.catalogue::danger)));
    }

    static void take(PlayContext play, Encounter encounter, WishKind kind) {
        play.log.say(
                Tone.GHOSTLY,
                play.dead.name(encounter) + " gives you something small and cold, to carry to "
                        + Objects.requireNonNull(encounter.wish).floor + ".");
        Offering.mark(play, kind);
    }

    /** Lifts the weight, unless the hero carries another keepsake. */
    static void setDown(PlayContext play, WishKind kind) {
        if (kind.task() == WishKind.Task.FINISH
                && play.world.encounters.values().stream()
                        .noneMatch(other -> play.dead.isUnderWay(other, WishKind.Task.FINISH))) {
            Statuses.endIf(play, play.hero.body, status -> status.id().equals(kind.status()));
        }
    }
}
