/** The play screen, what its keys do, and the screen for watching. */
@NullMarked
package charnel.ui.play;

import org.jspecify.annotations.NullMarked;
