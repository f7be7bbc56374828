/** The lasting record of a death, in strings and numbers alone, so that it outlives any content. */
@NullMarked
package charnel.bones;

import org.jspecify.annotations.NullMarked;
