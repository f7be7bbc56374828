/** The screens on which the dead ask and give: a wish, a challenge, an offering and the choice of a bequest. */
@NullMarked
package charnel.ui.wish;

import org.jspecify.annotations.NullMarked;
