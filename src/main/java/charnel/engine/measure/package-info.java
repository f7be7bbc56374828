/** The numbers that follow from the state: stats, odds, reach and names. Nothing here changes a game. */
@NullMarked
package charnel.engine.measure;

import org.jspecify.annotations.NullMarked;
