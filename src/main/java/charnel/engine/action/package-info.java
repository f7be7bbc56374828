/** What the hero can spend a turn on. An action checks everything first, so it is done whole or not at all. */
@NullMarked
package charnel.engine.action;

import org.jspecify.annotations.NullMarked;
