package charnel.content.power;

import charnel.content.basic.Definition;
import charnel.content.basic.Element;
import charnel.content.basic.Prose;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A temporary condition, such as poison or haste. Rules read its stats, never its id.
 *
 * @param name one or two words for the side panel: "poisoned"
 * @param element whoever is immune to this element is immune to the status, and resistance shortens it
 * @param blockedBy having any of these flags prevents it
 * @param barredBy having any of these statuses prevents it
 * @param eachTurn happens to the bearer each turn, at the potency of whatever gave it
 * @param atEnd happens to the bearer when it runs out
 * @param starts a {@link Sentence} about the bearer, as is {@code ends}
 * @param grip it ends when its giver is no longer adjacent
 * @param fragile it ends when the bearer is hurt
 * @param quenched it ends in water
 * @param form it replaces any other form
 * @param covert it ends when the bearer attacks
 */
public record Status(
        String id,
        @Prose String name,
        @Prose String description,
        boolean harmful,
        Stats stats,
        @Nullable Element element,
        List<Stat> blockedBy,
        List<String> barredBy,
        List<Effect> eachTurn,
        List<Effect> atEnd,
        @Prose String starts,
        @Prose String ends,
        boolean grip,
        boolean fragile,
        boolean quenched,
        boolean form,
        boolean covert)
        implements Definition {

    /** Whether its bearer is teleported when it runs out. */
    public boolean teleports() {
        return atEnd.stream().anyMatch(Effect.Teleport.class::isInstance);
    }
}
