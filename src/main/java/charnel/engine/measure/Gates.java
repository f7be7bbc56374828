package charnel.engine.measure;

import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import charnel.engine.world.Level;
import java.util.Optional;
import java.util.stream.Collectors;

/** Which ways into a branch are open, and what going through one costs. */
public final class Gates {
    private Gates() {}

    public static int keysNeeded(GameState now, Branch branch) {
        return now.catalogue.keysNeeded(branch, now.world.setup.vows());
    }

    public static boolean hasEntered(GameState now, Branch branch) {
        return now.world.levels.containsKey(branch.place(1));
    }

    /** Whether its rival has been entered. */
    public static boolean isLost(GameState now, Branch branch) {
        return !hasEntered(now, branch)
                && now.catalogue
                        .rivalOf(branch)
                        .filter(rival -> hasEntered(now, rival))
                        .isPresent();
    }

    /** Whether its rival has been entered, or it is a portal that the hero has left or come too late for. */
    public static boolean isClosed(GameState now, Branch branch) {
        Place entrance = now.world.atlas.entrances().get(branch.id());
        Level level = entrance == null ? null : now.world.levels.get(entrance);
        if (branch.role() != Branch.Role.PORTAL || level == null) {
            return isLost(now, branch);
        }
        String inside = branch.place(1).toString();
        return !now.world.place.branch().equals(branch.id())
                && level.portals.entrySet().stream()
                        .noneMatch(portal -> portal.getValue() > now.world.turn()
                                && inside.equals(level.subjects.get(portal.getKey())));
    }

    /** Whether the hero can count on getting there, whatever they choose from now on. */
    public static boolean isSure(GameState now, Branch branch) {
        return branch.role() != Branch.Role.PORTAL
                && (hasEntered(now, branch) || now.catalogue.rivalOf(branch).isEmpty());
    }

    public static Optional<String> warningOnEntering(GameState now, Branch branch) {
        return now.catalogue
                .rivalOf(branch)
                .filter(rival -> !hasEntered(now, branch))
                .map(rival -> "Entering " + branch.definite() + " closes " + rival.definite() + " for good."
                        + waiting(now, branch) + waiting(now, rival) + " Go in?");
    }

    public static Optional<String> warningOnLeaving(GameState now, Place to) {
        Branch here = now.catalogue.branch(now.world.place);
        return here.role() == Branch.Role.PORTAL && !to.branch().equals(here.id())
                ? Optional.of("The way will close behind you. Leave " + here.definite() + "?")
                : Optional.empty();
    }

    /** A sentence, after a space, on who waits in a branch; nothing if nobody does. */
    public static String waiting(GameState now, Branch branch) {
        return now.world.awaited().stream()
                .filter(awaited -> Place.parse(awaited.place()).branch().equals(branch.id()))
                .map(awaited -> " " + awaited.departed().name() + " waits in " + branch.definite() + ".")
                .collect(Collectors.joining());
    }
}
