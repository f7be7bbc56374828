/** A player that sees only what a person sees: small named tactics, tried in order. */
@NullMarked
package charnel.bot;

import org.jspecify.annotations.NullMarked;
