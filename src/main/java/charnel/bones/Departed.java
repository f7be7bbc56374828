package charnel.bones;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Bones with their history. A stranger is bundled with the game, and is not in the store. */
public record Departed(Bones bones, List<HistoryEntry> history, boolean stranger) {
    public static Departed fresh(Bones bones) {
        return new Departed(bones, List.of(), false);
    }

    public String id() {
        return bones.id();
    }

    public String name() {
        return bones.hero().name();
    }

    /** Whether it is one of a player's own dead. */
    public boolean belongsTo(String player) {
        return !stranger && bones.player().equalsIgnoreCase(player);
    }

    public boolean has(HistoryEntry.Kind kind) {
        return history.stream().anyMatch(entry -> entry.kind() == kind);
    }

    public boolean wasRaised() {
        return has(HistoryEntry.Kind.RAISED);
    }

    /** How it was last laid to rest, unless it has been raised, restored or has faded since. */
    public Optional<HistoryEntry.Kind> rest() {
        return restOf(history);
    }

    public static Optional<HistoryEntry.Kind> restOf(List<HistoryEntry> history) {
        Optional<HistoryEntry.Kind> rest = Optional.empty();
        for (HistoryEntry entry : history) {
            switch (entry.kind()) {
                case BURIED, SLABBED, GRANTED -> rest = Optional.of(entry.kind());
                case RAISED, RESTORED, FADED -> rest = Optional.empty();
                default -> {}
            }
        }
        return rest;
    }

    public Optional<String> epitaph() {
        return history.stream()
                .filter(entry -> entry.kind() == HistoryEntry.Kind.EPITAPH)
                .map(HistoryEntry::text)
                .reduce((earlier, later) -> later);
    }

    /** The indices of the belongings that no hero has taken. */
    public List<Integer> belongingsLeft() {
        return IntStream.range(0, bones.belongings().size())
                .filter(index -> history.stream()
                        .noneMatch(entry -> entry.kind() == HistoryEntry.Kind.TAKEN && entry.belonging() == index))
                .boxed()
                .toList();
    }
}
