/** Exploring, routes, resting and threat, worked out from a view alone and shared by the person and the bot. */
@NullMarked
package charnel.travel;

import org.jspecify.annotations.NullMarked;
