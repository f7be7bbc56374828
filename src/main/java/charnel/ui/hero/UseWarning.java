package charnel.ui.hero;

import charnel.content.basic.Stat;
import charnel.content.dead.WishKind;
import charnel.judge.EffectJudge;
import charnel.judge.Purpose;
import charnel.protocol.ItemView;
import charnel.protocol.View;
import charnel.text.English;
import java.util.Optional;
import java.util.Set;

/** What to ask before an item is used in a way that the player would probably regret. */
record UseWarning(String question, String reason) {
    private static final Set<Purpose> ESCAPES = Set.of(Purpose.BLINK, Purpose.TELEPORT);

    static Optional<UseWarning> of(View view, ItemView item) {
        return anchored(view, item).or(() -> oath(view, item));
    }

    private static Optional<UseWarning> anchored(View view, ItemView item) {
        return Optional.ofNullable(item.kind())
                .filter(kind -> view.hero().stats().has(Stat.ANCHORED))
                .filter(kind -> Optional.ofNullable(kind.power())
                        .map(power -> EffectJudge.purposes(view.catalogue(), power))
                        .filter(purposes -> !purposes.isEmpty() && ESCAPES.containsAll(purposes))
                        .isPresent())
                .map(kind -> new UseWarning(
                        "Use the " + kind.name() + " anyway?", "You cannot blink or teleport, so it would be wasted."));
    }

    private static Optional<UseWarning> oath(View view, ItemView item) {
        return view.wishesUnderWay().stream()
                .filter(ghost -> item.category().stacks()
                        && ghost.wish() != null
                        && ghost.wish().wish().kind().task() == WishKind.Task.REMATCH)
                .map(ghost -> ghost.departed().name())
                .findFirst()
                .map(name -> new UseWarning(
                        "Break your oath to " + name + "?",
                        "You swore to use no potion or scroll. " + English.possessive(name)
                                + " wish would be lost, and the fight would go on."));
    }
}
