/** The ghost sheet and the morgue dump as lines of text, written once for screen, command line and file. */
@NullMarked
package charnel.sheet;

import org.jspecify.annotations.NullMarked;
