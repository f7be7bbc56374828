package charnel.bones;

import java.util.List;

/** One of the last ten turns: the map around the hero as they saw it, and what they were told. */
public record Moment(int turn, int hp, int maxHp, List<String> rows, List<String> messages) {}
