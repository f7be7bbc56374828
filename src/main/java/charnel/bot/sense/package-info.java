/** What the bot makes of the view: its foes, its danger, what it can use, and what things are worth. */
@NullMarked
package charnel.bot.sense;

import org.jspecify.annotations.NullMarked;
