package charnel.bones;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The bones that were drawn for one floor. A save and a replay keep it, so neither depends on the store.
 *
 * @param returned the one whose floor came back, then its companions
 * @param keeper the last floor's Keeper, and {@code leastKeeper} the bundled one that sets its minimum strength
 * @param stains other deaths on the floor, which leave a mark and nothing more
 * @param awaited on the first floor, those whom the whole game awaits
 */
public record Visitation(
        List<Departed> vault,
        List<Departed> returned,
        @Nullable Departed grave,
        @Nullable Departed keeper,
        @Nullable Bones leastKeeper,
        List<Departed> stains,
        List<Awaited> awaited) {
    public static final Visitation NONE = new Visitation(List.of(), List.of(), null, null, null);

    public Visitation(
            List<Departed> vault,
            List<Departed> returned,
            @Nullable Departed grave,
            @Nullable Departed keeper,
            @Nullable Bones leastKeeper) {
        this(vault, returned, grave, keeper, leastKeeper, List.of(), List.of());
    }

    /** All that it holds who can be met. */
    public Stream<Departed> everyone() {
        return Stream.of(
                        vault.stream(),
                        returned.stream(),
                        Stream.ofNullable(grave),
                        Stream.ofNullable(keeper),
                        awaited.stream().map(Awaited::departed),
                        awaited.stream().flatMap(one -> Stream.ofNullable(one.nemesis())))
                .flatMap(Function.identity());
    }
}
