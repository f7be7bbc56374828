package charnel.content;

import org.jspecify.annotations.Nullable;

/**
 * What became of an id that stored files may still hold.
 *
 * @param now its new id, or for a retired one, what takes its place
 */
public record Alias(Sort sort, String was, @Nullable String now, boolean retired) {
    /** A sort of content that stored files name. */
    public enum Sort {
        SPECIES,
        BACKGROUND,
        GOD,
        SPELL,
        ABILITY,
        STATUS,
        BRAND,
        CLOUD,
        TRAP,
        MONSTER,
        ITEM,
        BRANCH,
        FLOOR,
        GHOST_VAULT,
        RULE_SET,
        WISH,
        BEQUEST,
        BURDEN,
        VOW
    }
}
