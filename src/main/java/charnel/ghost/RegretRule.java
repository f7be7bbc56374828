package charnel.ghost;

import charnel.bones.Belonging;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.power.Power;
import charnel.judge.Body;
import charnel.judge.EffectJudge;
import charnel.judge.Purpose;
import charnel.judge.StatWorth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which of the things that a hero died without using its ghost will use. */
public final class RegretRule {
    private static final int MOST = 3;

    /** What a ghost has a use for. It takes the dearest item of each in turn, so that its three are unlike. */
    private static final List<Purpose> USES =
            List.of(Purpose.HEAL, Purpose.EMPOWER, Purpose.ATTACK, Purpose.SUMMON, Purpose.BLINK, Purpose.TELEPORT);

    private static final Set<ItemCategory> SORTS = Set.of(ItemCategory.POTION, ItemCategory.SCROLL, ItemCategory.WAND);

    /** In points of AC. A tonic that is worth less would only waste the ghost's turn. */
    private static final int WORTH_A_TURN = 3;

    /** A regret is used unannounced, so it must leave the player a turn in which to answer it. */
    private static final List<Stat> UNANSWERABLE = List.of(Stat.FRENZIED, Stat.PARALYSED, Stat.AFRAID);

    private RegretRule() {}

    /** Its own, then a trophy for each of its first victims. */
    static List<Manner.Regret> of(Departed departed, Catalogue catalogue) {
        List<Belonging> belongings = departed.bones().belongings();
        List<Manner.Regret> usable = new ArrayList<>();
        boolean mage = !departed.bones().hero().spells().isEmpty();
        for (int index : departed.belongingsLeft()) {
            Belonging belonging = belongings.get(index);
            catalogue
                    .items()
                    .find(belonging.item())
                    .filter(kind -> isOfUse(kind, catalogue, mage) && (kind.charges() == 0 || belonging.charges() > 0))
                    .ifPresent(kind -> usable.add(new Manner.Regret(kind.id(), index)));
        }
        usable.sort(Comparator.comparingInt(
                regret -> -catalogue.items().get(regret.item()).price()));
        Stream<Manner.Regret> oneOfEach = USES.stream()
                .flatMap(use -> usable.stream()
                        .filter(regret -> useOf(catalogue.items().get(regret.item()), catalogue)
                                .equals(Optional.of(use)))
                        .limit(1));
        Stream<Manner.Regret> trophies = Renown.kills(departed)
                .flatMap(kill -> trophy(kill, catalogue).stream())
                .map(kind -> new Manner.Regret(kind.id(), Manner.Regret.TROPHY));
        return Stream.concat(
                        Stream.concat(oneOfEach, usable.stream()).distinct().limit(MOST), trophies.limit(MOST))
                .toList();
    }

    /** Whether it is a potion, scroll or wand that would serve a ghost against a living hero. */
    public static boolean isOfUse(ItemKind kind, Catalogue catalogue) {
        return isOfUse(kind, catalogue, false);
    }

    private static boolean isOfUse(ItemKind kind, Catalogue catalogue, boolean mage) {
        Power power = kind.power();
        EffectJudge judge = new EffectJudge(catalogue, 1, Body.PLAIN);
        if (power == null || judge.harms(power.onUser())) {
            return false;
        }
        List<Stats> given = judge.of(power.effects()).stream()
                .flatMap(impact -> Stream.ofNullable(impact.dose()))
                .map(dose -> dose.status().stats())
                .toList();
        if (given.stream().anyMatch(stats -> UNANSWERABLE.stream().anyMatch(stats::has))) {
            return false;
        }
        double worth =
                given.stream().mapToDouble(stats -> StatWorth.of(stats, mage)).sum();
        return useOf(kind, catalogue)
                .filter(use -> use != Purpose.EMPOWER || worth >= WORTH_A_TURN)
                .isPresent();
    }

    private static Optional<Purpose> useOf(ItemKind kind, Catalogue catalogue) {
        Power power = kind.power();
        if (power == null || !SORTS.contains(kind.category())) {
            return Optional.empty();
        }
        Set<Purpose> purposes = EffectJudge.purposes(catalogue, power);
        boolean harms = new EffectJudge(catalogue, 1, Body.PLAIN).harms(power.effects());
        return USES.stream()
                .filter(use -> purposes.contains(use) && (use != Purpose.ATTACK || harms))
                .findFirst();
    }

    /** A history that names no trophy, or one that is of no use, gives the commonest thing that heals. */
    private static Optional<ItemKind> trophy(HistoryEntry kill, Catalogue catalogue) {
        return catalogue
                .items()
                .find(kill.thing())
                .filter(kind -> isOfUse(kind, catalogue))
                .or(() -> catalogue.items().all().stream()
                        .filter(kind -> useOf(kind, catalogue).equals(Optional.of(Purpose.HEAL)))
                        .max(Comparator.comparingInt(ItemKind::frequency)));
    }
}
