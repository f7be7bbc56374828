/** The hero's own screens: items, shops, spells, skills and god. */
@NullMarked
package charnel.ui.hero;

import org.jspecify.annotations.NullMarked;
