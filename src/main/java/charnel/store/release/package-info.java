/** The jars of earlier releases, which play the replays that they recorded. */
@NullMarked
package charnel.store.release;

import org.jspecify.annotations.NullMarked;
