/** How monsters choose: what they notice, where they step, and when they use a talent. */
@NullMarked
package charnel.engine.mind;

import org.jspecify.annotations.NullMarked;
