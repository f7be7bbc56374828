package charnel.store.bones;

import charnel.store.json.FileProblem;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Finds different heroes who have one id. They would share a history, and a game could meet only one of them. */
final class IdRegister {
    private record Holder(Identity identity, Object file) {}

    private final Map<String, Holder> holders = new HashMap<>();

    /** Notes a hero, and gives the problem if a different one came first with their id. */
    Optional<FileProblem> enter(Identity identity, Object file) {
        return Optional.ofNullable(holders.putIfAbsent(identity.id(), new Holder(identity, file)))
                .filter(first -> !first.identity().equals(identity))
                .map(first -> new FileProblem(
                        file.toString(),
                        0,
                        "id",
                        identity.name() + " shares the id " + identity.id() + " with a different hero, "
                                + first.identity().name() + " in " + first.file() + "; give one of them another"));
    }
}
