/** The content that is about ghosts: rule sets and haunts. */
@NullMarked
package charnel.content.dead;

import org.jspecify.annotations.NullMarked;
