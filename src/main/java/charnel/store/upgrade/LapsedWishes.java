package charnel.store.upgrade;

import charnel.content.dead.WishKind;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Statuses;
import charnel.engine.world.Encounter;
import charnel.engine.world.Level;
import charnel.engine.world.WishProgress;
import charnel.ghost.Wish;
import charnel.protocol.Chronicle.Standing;
import java.util.List;
import java.util.Objects;

/** Frees a saved game from wishes that the content no longer has. A ghost that still wants something asks for another. */
final class LapsedWishes {
    private LapsedWishes() {}

    static void replace(PlayContext play) {
        for (Encounter encounter : play.world.encounters.values()) {
            WishProgress told = encounter.wish;
            if (told == null || play.catalogue.wishes().has(told.kind)) {
                continue;
            }
            encounter.wish = null;
            if (told.isOpen()) {
                endEscort(play, encounter);
                dropKeepsake(play);
                // The engine checks this one when the hero next speaks. A keepsake's floor is chosen only in the
                // telling.
                play.dead.wishes(encounter).stream()
                        .map(Wish::kind)
                        .filter(kind -> kind.task() != WishKind.Task.FINISH)
                        .findFirst()
                        .ifPresent(kind -> encounter.wish = new WishProgress(kind.id()));
            }
        }
    }

    private static void endEscort(PlayContext play, Encounter encounter) {
        Level level = Objects.requireNonNull(play.world.levels.get(encounter.place));
        List.copyOf(level.monsters()).stream()
                .filter(ghost -> ghost.ally && encounter.bonesId.equals(ghost.bonesId))
                .forEach(ghost -> {
                    level.remove(ghost);
                    encounter.standing = Standing.WAITING;
                });
    }

    private static void dropKeepsake(PlayContext play) {
        if (play.world.encounters.values().stream()
                .noneMatch(other -> play.dead.isUnderWay(other, WishKind.Task.FINISH))) {
            Statuses.endIf(
                    play,
                    play.hero.body,
                    status -> play.catalogue.wishes().all().stream()
                            .anyMatch(kind -> kind.task() == WishKind.Task.FINISH
                                    && status.id().equals(kind.status())));
        }
    }
}
