/** Coloured text, and the grid of cells that it is drawn on. */
@NullMarked
package charnel.ui.cell;

import org.jspecify.annotations.NullMarked;
