/** GhostFactory and its rules: bones in, ghost out. */
@NullMarked
package charnel.ghost;

import org.jspecify.annotations.NullMarked;
