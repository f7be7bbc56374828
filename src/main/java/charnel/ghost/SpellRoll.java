package charnel.ghost;

import org.jspecify.annotations.Nullable;

/**
 * What became of one spell that the hero knew. It passes when {@code roll}, from 1 to {@link #OUT_OF}, is at most
 * {@code chance}.
 *
 * @param becomes the id of the spell that the ghost has for it, when kept
 */
public record SpellRoll(
        String spell,
        int failure,
        int casts,
        int chance,
        int roll,
        Verdict verdict,
        @Nullable String becomes) {
    public static final int OUT_OF = 2500;

    /** Why a spell was kept or lost. */
    public enum Verdict {
        KEPT,
        FORGOTTEN,
        NO_MONSTER_VERSION,
        BARRED,
        UNKNOWN
    }
}
