package charnel.ghost;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.Life;
import charnel.bones.Nature;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.dead.WishKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a ghost wishes for, from its bones alone. */
final class WishRule {
    private static final int BY_A_HAIR = 25;

    private WishRule() {}

    /** Its wish, then those that a game turns to if that one cannot be met there. */
    static List<Wish> inOrder(Bones bones, Catalogue catalogue) {
        Killer killer = Killer.of(bones, catalogue);
        Rng rng = Rng.stream(bones.seed(), "wish");
        List<WishKind> left = new ArrayList<>(catalogue.wishes().all());
        List<WishKind> order = new ArrayList<>();
        if (hasNemesis(bones)) {
            left.stream().filter(kind -> kind.task() == WishKind.Task.AVENGE).forEach(order::add);
        }
        left.removeAll(order);
        while (!left.isEmpty()) {
            WishKind next = rng.weighted(left, kind -> arises(kind.task(), bones, killer) ? kind.frequency() : 0)
                    .orElse(left.get(0));
            order.add(next);
            left.remove(next);
        }
        Facts facts = Facts.of(Departed.fresh(bones), catalogue);
        return order.stream()
                .flatMap(kind -> facts
                        .fill(kind.text())
                        .flatMap(text -> asking(kind, facts, bones).map(asks -> new Wish(kind, text, asks)))
                        .stream())
                .toList();
    }

    private static Optional<String> asking(WishKind kind, Facts facts, Bones bones) {
        return Rng.stream(bones.seed(), "asks " + kind.id())
                .pickAny(kind.asks().stream()
                        .flatMap(line -> facts.fill(line).stream())
                        .toList());
    }

    private static boolean hasNemesis(Bones bones) {
        Life.Slayer slayer = bones.lived().slayer();
        return slayer != null && slayer.bones() != null;
    }

    private static boolean arises(WishKind.Task task, Bones bones, Killer killer) {
        return switch (task) {
            case AVENGE -> killer.canBePlaced();
            case OFFERING -> bones.hero().god() != null || bones.lived().forsaken();
            case REMATCH -> killer.ghost() || killer.hpPercent() <= BY_A_HAIR;
            case COMPANY ->
                !bones.companions().isEmpty()
                        || bones.lived().count(Life.Habit.SUMMONS) > 0
                        || bones.nature().trait(Trait.GREGARIOUSNESS.key()) > Nature.MIDDLING;
            case FINISH, VIGIL -> true;
        };
    }
}
