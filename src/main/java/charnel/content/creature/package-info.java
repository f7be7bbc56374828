/** What heroes and monsters are made of, and the gods. */
@NullMarked
package charnel.content.creature;

import org.jspecify.annotations.NullMarked;
