package charnel.protocol;

import charnel.bones.Departed;
import charnel.ghost.Adjective;

/**
 * Whose ghost something is. Show its spells and brand only from {@link MonsterView#kind}, which hides the unknown ones.
 *
 * @param studied its morgue has been read, so nothing of it is hidden
 */
public record GhostView(Departed departed, Adjective adjective, boolean studied) {}
