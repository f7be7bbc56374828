/** The scheduler and floor changes: the Game that players are given. */
@NullMarked
package charnel.engine;

import org.jspecify.annotations.NullMarked;
