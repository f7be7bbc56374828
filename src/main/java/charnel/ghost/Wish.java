package charnel.ghost;

import charnel.content.dead.WishKind;

/**
 * What a ghost wants.
 *
 * @param text a phrase to follow "wishes"
 * @param asks the same in its own words
 */
public record Wish(WishKind kind, String text, String asks) {}
