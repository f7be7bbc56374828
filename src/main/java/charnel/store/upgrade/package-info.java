/** Brings what was stored under earlier content up to the present, and fits the present content to a game begun earlier. */
@NullMarked
package charnel.store.upgrade;

import org.jspecify.annotations.NullMarked;
