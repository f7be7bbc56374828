/** Where files are kept, and how they are read, written and locked so that nothing is lost. */
@NullMarked
package charnel.store.disk;

import org.jspecify.annotations.NullMarked;
