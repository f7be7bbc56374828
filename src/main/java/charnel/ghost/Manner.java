package charnel.ghost;

import charnel.content.basic.Stats;
import charnel.content.dead.Style;
import charnel.content.power.Attack;
import charnel.content.power.Trigger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a ghost fights, from how it lived.
 *
 * @param attacks its weapon's blow, then those of its species
 * @param stats what its weapon, shield, species and bequests let it do
 * @param moves the ids of its abilities, and of any spell that it inherited
 * @param announced the id of the spell that it announces, if one outdoes its heaviest blow
 * @param working for each part of the life, what it became
 */
public record Manner(
        Style style,
        List<Attack> attacks,
        Stats stats,
        List<String> moves,
        List<Regret> regrets,
        @Nullable String announced,
        List<Trigger> triggers,
        List<Reason> working) {

    static final Manner NONE =
            new Manner(Style.BRAWLER, List.of(), Stats.NONE, List.of(), List.of(), null, List.of(), List.of());

    /** An item that it will use once: its id, and its index among the belongings, or {@link #TROPHY}. */
    public record Regret(String item, int belonging) {
        public static final int TROPHY = -1;
    }

    /** "Weapon", "a war axe", "cleaves; Full Swing, announced". */
    public record Reason(String part, String life, String fight) {}

    public List<String> regretIds() {
        return regrets.stream().map(Regret::item).toList();
    }
}
