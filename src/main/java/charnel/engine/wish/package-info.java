/** What the dead wish for: telling a wish, taking it up, and watching for it to be granted or broken. */
@NullMarked
package charnel.engine.wish;

import org.jspecify.annotations.NullMarked;
