/** Resolves powers: the interpreter of the one vocabulary of effects. */
@NullMarked
package charnel.engine.magic;

import org.jspecify.annotations.NullMarked;
