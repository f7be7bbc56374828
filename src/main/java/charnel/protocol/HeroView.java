package charnel.protocol;

import charnel.bones.Inherited;
import charnel.content.basic.Skill;
import charnel.content.basic.Stats;
import charnel.content.creature.Background;
import charnel.content.creature.God;
import charnel.content.creature.Species;
import charnel.grid.Pos;
import charnel.judge.Body;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The hero as they stand.
 *
 * @param progress the percent of the way to the next experience level
 * @param stats the totals from all sources: {@code AC} and {@code EV} are the final numbers
 * @param spellLevels how many are still free
 * @param keys the names of the keys held
 */
public record HeroView(
        String name,
        String title,
        Species species,
        Background background,
        Pos pos,
        int xl,
        int progress,
        int hp,
        int maxHp,
        int mp,
        int maxMp,
        Stats stats,
        List<StatusView> statuses,
        Offence offence,
        @Nullable God god,
        int piety,
        int gold,
        int spellLevels,
        List<String> keys,
        List<Inherited> bequests) {
    public static final char GLYPH = '@';

    public Body body(FloorView floor) {
        return new Body(stats, hp, StatusView.ids(statuses), floor.terrain(pos), true);
    }

    /**
     * The hero's attack.
     *
     * @param delay in tenths of a turn
     * @param reach over 1 when it can be used with {@link Command.Fire}
     * @param skill the one that it is made with, which for an heirloom is the hero's best
     */
    public record Offence(String name, int maxDamage, int toHit, int delay, int reach, Skill skill) {}
}
