package charnel.engine.haunting;

import charnel.bones.Deathplace;
import charnel.bones.HistoryEntry;
import charnel.content.dead.HauntKind;
import charnel.content.dead.Voice;
import charnel.content.power.Effect;
import charnel.engine.magic.Powers;
import charnel.engine.measure.ActorNames;
import charnel.engine.rules.Burials;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.rules.Speech;
import charnel.engine.world.Actor;
import charnel.engine.world.Author;
import charnel.engine.world.Encounter;
import charnel.ghost.Ghost;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Haunts: beaten ghosts that rise again, drift through walls and trouble the hero. Each is announced, acts only now and
 * then, and can be outrun.
 */
public final class Haunts {
    private static final int SOONEST_RISING = 5;
    private static final int LATEST_RISING = 30;
    private static final int TURNS_BETWEEN_ACTS = 8;
    private static final int CIRCLE = 5;

    private Haunts() {}

    /** Notices each ghost on this floor that has been beaten since the last look. */
    public static void review(PlayContext play) {
        for (Encounter encounter : play.dead.on(play.world.place)) {
            if (encounter.standing == Standing.WALKING
                    && play.dead.walking(encounter).isEmpty()) {
                beaten(play, encounter);
            }
        }
    }

    /** One turn for the beaten dead of this floor. */
    public static void tick(PlayContext play) {
        for (Encounter encounter : play.dead.on(play.world.place)) {
            if (!play.duel
                    && play.hero.body.isAlive()
                    && play.ruleSet().haunts()
                    && encounter.awaitsBurial()
                    && !play.dead.isKeeper(encounter)) {
                tick(play, encounter);
                // Resolve this act now, or the next haunt's would come before its result.
                Powers.settle(play);
            }
        }
    }

    private static void beaten(PlayContext play, Encounter encounter) {
        String name = play.dead.name(encounter);
        encounter.standing = Standing.BEATEN;
        encounter.seen = true;
        encounter.dug = 0;
        Speech.say(play, encounter, Voice.Occasion.DEFEAT);
        play.log.note("Beat " + English.possessive(name) + " ghost");
        Burials.chronicleDeed(play, encounter, HistoryEntry.Kind.BEATEN, "was beaten");
        if (play.duel || play.dead.isKeeper(encounter)) {
            return;
        }
        if (play.ruleSet().haunts()) {
            encounter.countdown = play.rng.between(SOONEST_RISING, LATEST_RISING);
            play.log.say(
                    Tone.GHOSTLY,
                    name
                            + " is beaten, but not at rest. Dig a grave at the remains (%) before something rises from them.");
        } else {
            play.log.say(Tone.GHOSTLY, name + " is at rest.");
            encounter.standing = Standing.AT_REST;
            Burials.chronicle(play, encounter, HistoryEntry.Kind.BURIED, "{subject} walks no more.");
        }
    }

    private static void tick(PlayContext play, Encounter encounter) {
        Ghost ghost = play.dead.ghost(encounter);
        HauntKind kind = play.catalogue.haunts().get(ghost.temperament().id());
        Noun name = Noun.of(ghost.hauntTitle());
        encounter.countdown = Math.max(0, encounter.countdown - 1);
        Pos at = encounter.haunt;
        if (at != null) {
            Pos next = drift(play, encounter, kind.roaming(), at);
            encounter.haunt = next;
            if (encounter.countdown == 0 && play.rng.oneIn(2)) {
                trouble(play, encounter, kind, name, next);
            }
        } else if (encounter.countdown == 0) {
            encounter.standing = Standing.HAUNTING;
            encounter.haunt = encounter.remains;
            // It never acts on the turn that it rises: the warning always comes first.
            encounter.countdown = TURNS_BETWEEN_ACTS / 2;
            play.log.say(Tone.GHOSTLY, Sentence.of(kind.rises(), name, Noun.YOU));
        }
    }

    /** No wall stops it, but it is slower than a walk, so that it can always be left behind. */
    private static Pos drift(PlayContext play, Encounter encounter, HauntKind.Roaming roaming, Pos at) {
        if (at.equals(encounter.drifting)) {
            encounter.drifting = null;
        }
        if (encounter.drifting == null) {
            encounter.drifting = nextHaunt(play, encounter, roaming);
        }
        Pos goal = encounter.drifting == null ? play.hero.body.pos : encounter.drifting;
        return goal.equals(at) || play.rng.oneIn(4) ? at : at.plus(Direction.toward(at, goal));
    }

    /** The haunt's next goal, or null to follow the hero. */
    private static @Nullable Pos nextHaunt(PlayContext play, Encounter encounter, HauntKind.Roaming roaming) {
        Pos hero = play.hero.body.pos;
        return switch (roaming) {
            case HUNTS -> null;
            case FOLLOWS -> play.rng.oneIn(30) ? oldPlace(play, encounter) : null;
            case CIRCLES ->
                Optional.of(hero.plus(play.rng.between(-CIRCLE, CIRCLE), play.rng.between(-CIRCLE, CIRCLE)))
                        .filter(play.level().size()::contains)
                        .orElse(hero);
            case LINGERS -> oldPlace(play, encounter);
        };
    }

    /** Its remains, or a place where it lingered in life. On a floor that is not its own, those are only near them. */
    private static Pos oldPlace(PlayContext play, Encounter encounter) {
        Deathplace own = encounter.bonesId.equals(play.level().returned)
                ? play.dead.departed(encounter).bones().level()
                : null;
        List<Pos> places = own == null
                ? encounter.remains.square(CIRCLE)
                : own.lingered().stream()
                        .map(spot -> new Pos(spot.x(), spot.y()))
                        .toList();
        return play.rng
                .pickAny(places)
                .filter(pos -> play.level().size().contains(pos) && play.rng.oneIn(2))
                .orElse(encounter.remains);
    }

    private static void trouble(PlayContext play, Encounter encounter, HauntKind kind, Noun name, Pos at) {
        Actor victim = play.rng.pick(play.actors().stream()
                .filter(actor -> actor.isHero() || (actor.ally && actor.pos.distanceTo(at) <= 1))
                .toList());
        List<HauntKind.Act> open = kind.acts().stream()
                .filter(act -> act.range() == 0 || victim.pos.distanceTo(at) <= act.range())
                .filter(act -> !(act.disabling() && encounter.lastActDisabled))
                .filter(act -> victim.isHero() || act.effects().stream().noneMatch(Effect.Misplace.class::isInstance))
                .toList();
        play.rng.weighted(open, HauntKind.Act::frequency).ifPresent(act -> {
            encounter.countdown = TURNS_BETWEEN_ACTS;
            encounter.lastActDisabled = false;
            // Haunts that share a floor share the limit, or they could take turns at holding the hero down.
            play.dead.on(encounter.place).forEach(each -> each.lastActDisabled |= act.disabling());
            play.log.say(Tone.GHOSTLY, Sentence.of(act.message(), name, ActorNames.noun(play, victim)));
            // It acts from the victim's own tile, since no seal stops a haunt.
            Source source = Source.bodiless(
                    victim.pos, name.text(), act.lethal(), new Author(name.text(), null, encounter.bonesId));
            play.follow(source, act.effects(), "", play.dead.ghost(encounter).hitDice(), victim.pos);
        });
    }
}
