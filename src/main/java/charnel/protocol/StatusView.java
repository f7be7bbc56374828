package charnel.protocol;

import charnel.content.power.Status;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A status and its turns left, which are {@link Integer#MAX_VALUE} for one that never ends. */
public record StatusView(Status status, int turns) {
    static Set<String> ids(List<StatusView> statuses) {
        return statuses.stream().map(held -> held.status().id()).collect(Collectors.toSet());
    }
}
