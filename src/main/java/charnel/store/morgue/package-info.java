/** What finished games leave to be read: their dumps, and the log. */
@NullMarked
package charnel.store.morgue;

import org.jspecify.annotations.NullMarked;
