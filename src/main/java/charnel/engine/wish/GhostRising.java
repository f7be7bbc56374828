package charnel.engine.wish;

import charnel.content.basic.Stats;
import charnel.engine.haunting.Belongings;
import charnel.engine.haunting.Originals;
import charnel.engine.rules.Deaths;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Regrets;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Level;
import charnel.engine.world.Piles;
import charnel.engine.world.Vault;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Report.Tone;
import java.util.Objects;
import java.util.Optional;

/** Brings a waiting ghost out onto the floor, and sends one back to wait. */
public final class GhostRising {
    private GhostRising() {}

    /** It comes out to fight, and its finest belongings with it. One that walks already is left as it is. */
    public static void callOut(PlayContext play, Encounter encounter) {
        if (encounter.standing != Standing.WAITING) {
            return;
        }
        Piles piles = play.level().items;
        if (!play.dead.isLaidOut(encounter)) {
            Belongings.finest(play.catalogue, play.dead.departed(encounter)).stream()
                    .filter(Originals.admitted(play.catalogue, play.world))
                    .forEach(item -> piles.add(encounter.remains, item));
            Regrets.deductUsed(play, encounter);
        }
        rise(play, encounter).ifPresent(ghost -> {
            ghost.noticed = encounter.seen;
            play.log.tell(Tone.DANGER, "{subject} <rise> to meet you.", ghost);
        });
    }

    static Optional<Actor> rise(PlayContext play, Encounter encounter) {
        return Placement.nearest(play, encounter.remains, Stats.NONE).map(tile -> {
            Actor ghost = Actor.of(play.dead.ghost(encounter), encounter.bonesId, tile);
            encounter.standing = Standing.WALKING;
            return Placement.bring(play, ghost);
        });
    }

    /** A loose ghost keeps the peace while its wish is seen to. One in an unopened vault has no need to. */
    static void standDown(PlayContext play, Encounter encounter) {
        Level level = Objects.requireNonNull(play.world.levels.get(encounter.place));
        Vault vault = level.vault;
        if (vault != null && !vault.opened && vault.seals(encounter.remains)) {
            return;
        }
        level.monsters().stream()
                .filter(monster -> encounter.bonesId.equals(monster.bonesId))
                .findFirst()
                .ifPresent(ghost -> {
                    if (encounter.place.equals(play.world.place)) {
                        play.log.tell(Tone.GHOSTLY, "{subject} <sink> back to wait.", ghost);
                        Deaths.remove(play, ghost);
                    } else {
                        level.remove(ghost);
                    }
                    encounter.standing = Standing.WAITING;
                });
    }
}
