/** Games in progress, and the replays that are recorded as they are played. */
@NullMarked
package charnel.store.save;

import org.jspecify.annotations.NullMarked;
