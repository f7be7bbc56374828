/** The stack of screens, and the menus, pagers and text fields that most screens are made of. */
@NullMarked
package charnel.ui.screen;

import org.jspecify.annotations.NullMarked;
