/** The mutable state that a save holds. It guards invariants, and holds no rules. */
@NullMarked
package charnel.engine.world;

import org.jspecify.annotations.NullMarked;
