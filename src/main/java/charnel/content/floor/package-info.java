/** Branches, the designs of their floors, drawn layouts and traps. */
@NullMarked
package charnel.content.floor;

import org.jspecify.annotations.NullMarked;
