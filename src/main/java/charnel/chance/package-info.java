/** A seeded generator and dice. */
@NullMarked
package charnel.chance;

import org.jspecify.annotations.NullMarked;
