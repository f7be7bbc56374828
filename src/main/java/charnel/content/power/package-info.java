/** Spells, abilities, statuses, clouds and brands, all made of the same effects. */
@NullMarked
package charnel.content.power;

import org.jspecify.annotations.NullMarked;
