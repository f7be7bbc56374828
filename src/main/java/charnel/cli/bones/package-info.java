/** The commands that list, show, delete, swap and duel the dead. */
@NullMarked
package charnel.cli.bones;

import org.jspecify.annotations.NullMarked;
