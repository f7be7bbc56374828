/** What the bot makes of the view: its foes, its peril, its means, and what things are worth. */
@NullMarked
package charnel.bot.sense;

import org.jspecify.annotations.NullMarked;
