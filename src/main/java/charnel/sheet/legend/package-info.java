/** The stories of the dead and of their players, as prose. */
@NullMarked
package charnel.sheet.legend;

import org.jspecify.annotations.NullMarked;
