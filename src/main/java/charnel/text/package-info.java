/** English grammar, and the cleaning and wrapping of text. */
@NullMarked
package charnel.text;

import org.jspecify.annotations.NullMarked;
