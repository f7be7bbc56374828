/** Turns bytes into JSON trees and trees into the game's types, and back, with errors that name the field. */
@NullMarked
package charnel.store.json;

import org.jspecify.annotations.NullMarked;
