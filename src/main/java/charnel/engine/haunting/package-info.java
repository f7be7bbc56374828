/** The dead in a game: who is handed to a floor, how they haunt and are buried, and what a death leaves. */
@NullMarked
package charnel.engine.haunting;

import org.jspecify.annotations.NullMarked;
