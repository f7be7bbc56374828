/** All Jackson and all files: content, saves, bones, morgues and replays. */
@NullMarked
package charnel.store;

import org.jspecify.annotations.NullMarked;
