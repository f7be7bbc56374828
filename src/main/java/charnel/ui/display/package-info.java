/** Where cells go and keys come from: a terminal or a desktop window. */
@NullMarked
package charnel.ui.display;

import org.jspecify.annotations.NullMarked;
