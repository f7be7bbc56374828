/** The bot among the dead: weighing a wish, seeing it through, and choosing a bequest. */
@NullMarked
package charnel.bot.dead;

import org.jspecify.annotations.NullMarked;
