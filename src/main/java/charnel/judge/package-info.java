/** What an effect is good for, and what it would do to a body. Monsters, the bot and the forecast all ask here. */
@NullMarked
package charnel.judge;

import org.jspecify.annotations.NullMarked;
