package charnel.travel;

import charnel.protocol.Command;
import charnel.grid.Pos;
import org.jspecify.annotations.Nullable;
import charnel.protocol.Aimed;
import java.util.function.Function;

/**
 * Something that can be used against a foe from afar.
 *
 * @param aimed absent if it takes no target, as with a summoning
 * @param obstacle why it cannot be used now
 * @param command makes the command for a tile
 */
public record Shot(@Nullable Aimed aimed, @Nullable String obstacle, Function<Pos, Command> command) {}
