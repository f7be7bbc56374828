package charnel.content.power;

import charnel.content.basic.Prose;
import java.util.List;

/**
 * A turn in a long fight. It happens once, when a monster first falls under a share of its hit points.
 *
 * @param message a {@link Sentence} about the monster
 * @param power aimed at the monster's foe
 * @param talents the ids of spells and abilities that it has from then on
 */
public record Stage(int belowPercent, @Prose String message, Power power, List<String> talents) {}
