/** The command that checks content. */
@NullMarked
package charnel.cli.data;

import org.jspecify.annotations.NullMarked;
