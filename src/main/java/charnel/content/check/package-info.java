/** Finds what is wrong with a catalogue before the engine trips over it. */
@NullMarked
package charnel.content.check;

import org.jspecify.annotations.NullMarked;
