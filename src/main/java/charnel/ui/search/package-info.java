/** Finding things again: the search, waypoints, the shopping list, and looking up what a name means. */
@NullMarked
package charnel.ui.search;

import org.jspecify.annotations.NullMarked;
