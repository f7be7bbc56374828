/** The player's options file, the key bindings, and the hints that have been shown. */
@NullMarked
package charnel.ui.options;

import org.jspecify.annotations.NullMarked;
