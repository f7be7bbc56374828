package charnel.engine.wish;

import charnel.bones.Belonging;
import charnel.bones.HistoryEntry;
import charnel.content.basic.Place;
import charnel.content.dead.WishKind;
import charnel.engine.measure.GameState;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Speech;
import charnel.engine.rules.WishOutcomes;
import charnel.engine.world.Encounter;
import charnel.engine.world.Vault;
import charnel.engine.world.WishProgress;
import charnel.ghost.GhostBody;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Report.Tone;
import charnel.protocol.WishView;
import charnel.sheet.Wording;
import charnel.text.English;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The course of every wish. What is particular to one sort is in the class of its task. */
public final class Wishes {
    private static final String ROBBED = "You have helped yourself to what is not yours.";

    private Wishes() {}

    /** Has a ghost that has just been met tell the first of its wishes that can be met in this game. */
    public static void tell(PlayContext play, Encounter encounter) {
        if (!play.dead.haveLives() || play.duel || play.dead.isKeeper(encounter)) {
            return;
        }
        encounter.heroXl = play.hero.xl;
        encounter.wish = null;
        play.dead.wishes(encounter).stream()
                .filter(wish -> canBeMet(play, encounter, wish.kind()))
                .findFirst()
                .ifPresent(wish -> {
                    encounter.wish = new WishProgress(wish.kind().id());
                    Optional<Place> home = play.dead.deferredTo(encounter, wish.kind());
                    encounter.wish.floor = wish.kind().task() == WishKind.Task.FINISH && home.isEmpty()
                            ? Keepsake.destination(play, encounter, wish.kind()).orElse(null)
                            : null;
                    String name = play.dead.name(encounter);
                    Speech.quoteOnce(play, encounter, wish.asks(), name + " wishes " + wish.text() + ".");
                    home.map(floor -> Wording.where(play.catalogue, floor.toString()))
                            .ifPresent(where -> Speech.quoteOnce(
                                    play,
                                    encounter,
                                    "Not here, though. Look for me " + where + ".",
                                    name + " will be waiting " + where + "."));
                    int left = play.dead.levelsLeft(encounter);
                    if (left == 0) {
                        Speech.quoteOnce(
                                play,
                                encounter,
                                "Be quick. Another level, and I will have nothing that you need.",
                                "One more level, and " + name + " will have nothing to leave you.");
                    } else if (left < 0) {
                        Speech.quoteOnce(
                                play,
                                encounter,
                                "You have grown past me. I have nothing to leave you.",
                                "You have grown past " + name + ", who has nothing to leave you.");
                    }
                });
    }

    /** Chooses again if the game has gone on so far that the wish which was told can no longer be met, and says whether it did. */
    public static boolean reconsider(PlayContext play, Encounter encounter) {
        WishProgress told = encounter.wish;
        boolean stale = told != null
                && told.state == WishView.State.TOLD
                && (play.dead
                                .wish(encounter)
                                .filter(wish -> canBeMet(play, encounter, wish.kind()))
                                .isEmpty()
                        || (told.floor != null && play.world.levels.containsKey(told.floor)));
        if (stale) {
            tell(play, encounter);
        }
        return stale;
    }

    /** Why a wish that has been told cannot be taken up from where the hero stands. */
    public static Optional<String> obstacle(GameState now, Encounter encounter, WishKind kind) {
        if (now.dead
                .walking(encounter)
                .filter(ghost -> now.isBelow(100, ghost) || !ghost.kind.equals(GhostBody.KIND))
                .isPresent()) {
            return Optional.of("You have come to blows already.");
        }
        if (kind.task() != WishKind.Task.REMATCH && isRobbed(now, encounter)) {
            return Optional.of(ROBBED);
        }
        return kind.task() == WishKind.Task.VIGIL && !Vigil.isAtPost(now, encounter)
                ? Optional.of("Come within two steps of the place first.")
                : Optional.empty();
    }

    /** Starts on any wish but an offering, which is granted as it is given. */
    public static void takeUp(PlayContext play, Encounter encounter, WishKind kind) {
        WishProgress wish = Objects.requireNonNull(encounter.wish);
        wish.state = WishView.State.TAKEN_UP;
        encounter.heroXl = play.hero.xl;
        play.log.note("Took up " + English.possessive(play.dead.name(encounter)) + " wish");
        if (kind.task() == WishKind.Task.REMATCH) {
            play.log.say(Tone.GHOSTLY, "You swear to fight " + play.dead.name(encounter) + " unaided.");
            GhostRising.callOut(play, encounter);
            return;
        }
        GhostRising.standDown(play, encounter);
        switch (kind.task()) {
            case AVENGE -> Vengeance.begin(play, encounter, wish, kind);
            case FINISH -> Keepsake.take(play, encounter, kind);
            case COMPANY -> Escort.begin(play, encounter, wish);
            case VIGIL -> play.log.say(Tone.GHOSTLY, "You settle down to watch. Something stirs in the dark.");
            case OFFERING, REMATCH -> {}
        }
    }

    /** Looks at every open wish after each action. It must come before {@link Haunts#review}, so that a rematch leaves no haunt. */
    public static void review(PlayContext play) {
        for (Encounter encounter :
                play.world.encounters.isEmpty() ? List.<Encounter>of() : List.copyOf(play.world.encounters.values())) {
            WishProgress wish = encounter.wish;
            if (wish != null && wish.isOpen() && play.hero.body.isAlive()) {
                play.catalogue.wishes().find(wish.kind).ifPresent(kind -> review(play, encounter, wish, kind));
            }
        }
    }

    /** One turn. A ghost can be outgrown from any floor, but a vigil is kept only on its own. */
    public static void tick(PlayContext play) {
        for (Encounter encounter : play.world.encounters.values()) {
            if (encounter.isUnbeaten() && !play.dead.isUnderWay(encounter, WishKind.Task.FINISH)) {
                encounter.heroXl = play.hero.xl;
            }
            if (encounter.wish != null
                    && encounter.place.equals(play.world.place)
                    && play.dead.isUnderWay(encounter, WishKind.Task.VIGIL)) {
                Vigil.tick(
                        play, encounter, encounter.wish, play.catalogue.wishes().get(encounter.wish.kind));
            }
            if (encounter.place.equals(play.world.place) && play.dead.isUnderWay(encounter, WishKind.Task.AVENGE)) {
                Vengeance.keepComing(play, encounter);
            }
        }
    }

    /** Ends a wish ungranted, and takes back whatever the hero bore for it. */
    public static void fail(PlayContext play, Encounter encounter, WishKind kind, String how) {
        WishOutcomes.fail(play, encounter, how);
        Keepsake.setDown(play, kind);
        if (kind.task() == WishKind.Task.COMPANY) {
            GhostRising.standDown(play, encounter);
        }
    }

    private static void review(PlayContext play, Encounter encounter, WishProgress wish, WishKind kind) {
        boolean takenUp = wish.state == WishView.State.TAKEN_UP;
        boolean here = encounter.place.equals(play.world.place);
        boolean fallen = here
                && encounter.standing == Standing.WALKING
                && play.dead.walking(encounter).isEmpty();
        boolean granted = switch (kind.task()) {
            case AVENGE -> play.world.journal.avenged.contains(encounter.bonesId) && encounter.isUnbeaten() && !fallen;
            case FINISH -> takenUp && play.world.place.equals(wish.floor);
            case REMATCH -> takenUp && fallen;
            case COMPANY -> takenUp && here && Escort.hasArrived(play, encounter, wish);
            case VIGIL -> wish.turns >= kind.amount();
            case OFFERING -> false;
        };
        if (granted) {
            WishOutcomes.grant(play, encounter);
            Keepsake.setDown(play, kind);
        } else if (fallen || !encounter.isUnbeaten()) {
            wish.letFall = fallen && takenUp && kind.task() == WishKind.Task.COMPANY;
            fail(
                    play,
                    encounter,
                    kind,
                    kind.task() == WishKind.Task.COMPANY ? "Your companion has fallen." : "It has ended another way.");
        } else if (takenUp) {
            breach(play, encounter, wish, kind.task(), here).ifPresent(how -> fail(play, encounter, kind, how));
            if (here && wish.state == WishView.State.FAILED && isRobbed(play, encounter)) {
                GhostRising.callOut(play, encounter);
            }
        }
    }

    private static Optional<String> breach(
            PlayContext play, Encounter encounter, WishProgress wish, WishKind.Task task, boolean here) {
        if (task == WishKind.Task.REMATCH) {
            return here ? Optional.empty() : Optional.of("You have left the fight.");
        }
        if (task == WishKind.Task.VIGIL && (!here || Vigil.isDeserted(wish))) {
            return Optional.of("You have left your watch.");
        }
        if (task == WishKind.Task.AVENGE && Vengeance.isTooLate(play, encounter)) {
            return Optional.of("The killer is at rest, and past your reach.");
        }
        Vault vault = play.level().vault;
        if (here
                && vault != null
                && vault.opened
                && vault.inside.contains(encounter.remains)
                && play.dead.walking(encounter).filter(ghost -> !ghost.ally).isPresent()) {
            return Optional.of("You have broken in.");
        }
        return here && isRobbed(play, encounter) ? Optional.of(ROBBED) : Optional.empty();
    }

    /** Gold does not count, since a hero takes it just by stepping on it. */
    private static boolean isRobbed(GameState now, Encounter encounter) {
        List<Belonging> belongings = now.dead.departed(encounter).bones().belongings();
        return encounter.history.stream()
                .anyMatch(entry -> entry.kind() == HistoryEntry.Kind.TAKEN
                        && !belongings
                                .get(entry.belonging())
                                .item()
                                .equals(now.catalogue.gold().id()));
    }

    private static boolean canBeMet(PlayContext play, Encounter encounter, WishKind kind) {
        boolean inTheOpen = !play.level().isSealedIn(encounter.remains) && Pursuers.exist(play);
        return play.dead.deferredTo(encounter, kind).isPresent()
                || switch (kind.task()) {
                    case AVENGE -> Vengeance.canBeMet(play, encounter);
                    case FINISH -> Keepsake.destination(play, encounter, kind).isPresent();
                    case OFFERING -> !Offering.choices(play, encounter, kind).isEmpty();
                    case COMPANY ->
                        inTheOpen && Escort.destination(play, encounter).isPresent();
                    case VIGIL -> inTheOpen;
                    case REMATCH -> true;
                };
    }
}
