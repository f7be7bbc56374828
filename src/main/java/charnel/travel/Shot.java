package charnel.travel;

import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Something that can be used against a foe from afar.
 *
 * @param aimed absent if it takes no target, as with a summoning
 * @param obstacle why it cannot be used now
 * @param command makes the command for a tile
 */
public record Shot(@Nullable Aimed aimed, @Nullable String obstacle, Function<Pos, Command> command) {}
