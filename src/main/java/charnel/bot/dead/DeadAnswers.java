package charnel.bot.dead;

import charnel.bones.Inherited;
import charnel.bot.sense.BotContext;
import charnel.bot.sense.KnownDead;
import charnel.content.dead.Bequest;
import charnel.protocol.Command;
import charnel.protocol.GhostView;
import charnel.protocol.Prompt;
import charnel.protocol.WishView;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Answers the questions that the dead ask. */
public final class DeadAnswers {
    /** What a tenth of the hero's health is worth for each experience level, and to begin with, in points of AC. */
    private static final double BLOOD_PER_LEVEL = 0.1;

    private static final double BLOOD = 4;

    private DeadAnswers() {}

    public static Optional<Command> to(BotContext now, Prompt prompt, Prompt.Topic topic) {
        now.reappraise();
        return switch (topic) {
            case CALL_OUT -> Optional.of(new Command.Confirm());
            case WISH -> wish(now, prompt);
            case OFFERING -> least(prompt, choice -> loss(now, choice.key()));
            case BEQUEST -> least(prompt, choice -> -gain(now, choice.bequest()));
            case REPLACE -> least(prompt, choice -> BequestWorth.of(now, Objects.requireNonNull(choice.bequest())));
        };
    }

    /** The bot speaks of a wish under way only to give it up. */
    private static Optional<Command> wish(BotContext now, Prompt prompt) {
        GhostView ghost =
                now.view().ghost(Objects.requireNonNull(prompt.bonesId())).orElseThrow();
        if (KnownDead.wishOf(ghost, WishView.State.TAKEN_UP).isPresent()) {
            return Optional.of(new Command.Choose(Prompt.Topic.GIVE_UP));
        }
        return switch (WishChoice.of(now, ghost)) {
            case TAKE_UP -> Optional.of(new Command.Choose(Prompt.Topic.TAKE_UP));
            case FIGHT -> Optional.of(new Command.Choose(Prompt.Topic.FIGHT));
            case LEAVE -> Optional.empty();
        };
    }

    private static Optional<Command> least(Prompt prompt, ToDoubleFunction<Prompt.Choice> cost) {
        return prompt.choices().stream()
                .min(Comparator.comparingDouble(cost))
                .map(choice -> new Command.Choose(choice.key()));
    }

    /** What a bequest adds, after the one that it would replace. Taking nothing adds nothing. */
    private static double gain(BotContext now, @Nullable Inherited offer) {
        List<Inherited> held = now.hero().bequests();
        if (offer == null
                || held.stream()
                        .anyMatch(one ->
                                one.bequest().equals(offer.bequest()) && Objects.equals(one.spell(), offer.spell()))) {
            return offer == null ? 0 : -1;
        }
        double replaced = held.size() < Bequest.room(now.hero().stats())
                ? 0
                : held.stream()
                        .mapToDouble(one -> BequestWorth.of(now, one))
                        .min()
                        .orElse(0);
        return BequestWorth.of(now, offer) - replaced;
    }

    /** What an offering would cost the hero, in points of AC. */
    private static double loss(BotContext now, char key) {
        return now.inventory().stream()
                .filter(item -> item.letter() == key)
                .mapToDouble(item -> item.equipped()
                        ? now.itemValues().worth(item)
                        : item.count() * Objects.requireNonNull(item.kind()).price() / 60.0)
                .findFirst()
                .orElse(BLOOD + BLOOD_PER_LEVEL * now.hero().xl());
    }
}
