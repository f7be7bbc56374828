/** The game as a person plays it: the way in, and the screens before a game begins. */
@NullMarked
package charnel.ui;

import org.jspecify.annotations.NullMarked;
