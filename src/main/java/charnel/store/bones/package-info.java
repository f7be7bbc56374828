/** The store of the dead: bones files and their histories, the graveyard, the trash and the strangers. */
@NullMarked
package charnel.store.bones;

import org.jspecify.annotations.NullMarked;
