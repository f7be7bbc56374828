/** Arguments and wiring: one class for each command. */
@NullMarked
package charnel.cli;

import org.jspecify.annotations.NullMarked;
