/** Hurting, killing, moving and afflicting. A rule queues the powers that it sets off, and never resolves them. */
@NullMarked
package charnel.engine.rules;

import org.jspecify.annotations.NullMarked;
