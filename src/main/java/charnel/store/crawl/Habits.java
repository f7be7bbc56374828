package charnel.store.crawl;

import charnel.bones.Life;
import charnel.content.Catalogue;
import charnel.judge.EffectJudge;
import charnel.judge.Purpose;
import charnel.text.Ids;
import java.util.LinkedHashMap;
import java.util.Map;

/** How a hero fought, from Crawl's counts of their actions. */
final class Habits {
    private static final int MOST = 1_000_000;

    private Habits() {}

    static Map<String, Integer> of(ActionCounts actions, Equivalents equivalents) {
        Map<String, Integer> habits = new LinkedHashMap<>();
        for (Life.Habit habit : Life.Habit.values()) {
            long count = switch (habit) {
                case BLOWS -> actions.total("Melee");
                case SHOTS -> actions.total("Fire") + actions.total("Throw");
                case STABS -> actions.total("Stab");
                case ATTACK_SPELLS -> casts(actions, equivalents, Purpose.ATTACK);
                case SUMMONS -> casts(actions, equivalents, Purpose.SUMMON);
            };
            if (count > 0) {
                habits.put(Ids.of(habit), (int) Math.min(count, MOST));
            }
        }
        return habits;
    }

    /** The table of actions cuts a name shorter than that of spells does. */
    static int castsOf(String spell, ActionCounts actions) {
        return actions.of("Cast").stream()
                .filter(cast -> NameTable.isCutFrom(cast.thing(), spell))
                .mapToInt(cast -> Math.min(cast.total(), MOST))
                .max()
                .orElse(0);
    }

    private static long casts(ActionCounts actions, Equivalents equivalents, Purpose purpose) {
        Catalogue catalogue = equivalents.catalogue();
        return actions.of("Cast").stream()
                .filter(cast -> equivalents
                        .of(Sort.SPELL, cast.thing())
                        .map(catalogue.spells()::get)
                        .filter(spell ->
                                EffectJudge.purposes(catalogue, spell.power()).contains(purpose))
                        .isPresent())
                .mapToLong(ActionCounts.Count::total)
                .sum();
    }
}
