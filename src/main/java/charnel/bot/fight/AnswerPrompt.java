package charnel.bot.fight;

import charnel.bot.dead.DeadAnswers;
import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.content.basic.ItemCategory;
import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.protocol.Prompt;
import java.util.Comparator;
import java.util.Optional;

/** Answers prompts. It always confirms, since the tactics weigh a warning before they act. */
public final class AnswerPrompt implements Tactic {
    @Override
    public Optional<Command> propose(BotContext now) {
        return now.view()
                .prompt()
                .map(prompt -> answer(now, prompt).filter(now::allows).orElse(new Command.Cancel()));
    }

    private static Optional<Command> answer(BotContext now, Prompt prompt) {
        if (prompt.topic() != null) {
            return DeadAnswers.to(now, prompt, prompt.topic());
        }
        return switch (prompt.kind()) {
            case CONFIRM -> Optional.of(new Command.Confirm());
            case CHOOSE ->
                prompt.choices().stream()
                        .max(Comparator.comparingDouble(choice -> merit(now, choice)))
                        .map(choice -> new Command.Choose(choice.key()));
            case AIM ->
                Optional.ofNullable(prompt.aiming())
                        .flatMap(aimed -> target(now, aimed))
                        .map(Command.Aim::new);
        };
    }

    /** One ranking for all item prompts: unknown items are best to identify, and equipped ones best to improve. */
    private static double merit(BotContext now, Prompt.Choice choice) {
        return now.inventory().stream()
                .filter(item -> item.letter() == choice.key())
                .mapToDouble(item -> merit(item))
                .findFirst()
                .orElse(0);
    }

    private static double merit(ItemView item) {
        if (item.kind() == null) {
            return 1000 + item.count() + (item.category() == ItemCategory.POTION ? 10 : 0);
        }
        return item.equipped() ? 500 - item.plus() : item.kind().price() / 100.0;
    }

    private static Optional<Pos> target(BotContext now, Aimed aimed) {
        Character letter = aimed.letter();
        boolean scroll = letter != null
                && now.inventory().stream()
                        .anyMatch(item -> item.letter() == letter && item.category() == ItemCategory.SCROLL);
        return scroll || now.foes().isEmpty()
                ? Survive.refuge(now, aimed)
                : Optional.of(now.foes().get(0).pos());
    }
}
