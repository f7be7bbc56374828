package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Savings;
import charnel.bot.sense.Tactic;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import charnel.grid.Pos;
import charnel.judge.Purpose;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.travel.Goal;
import charnel.travel.Stairways;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks in every shop, and spends its gold on gear that is better and on what saves lives. It goes back to another floor's shop once it can pay for enough there. */
public final class GoShopping implements Tactic {
    private static final int PLENTY = 4;

    /** The points of AC that are worth a journey, and how many more for each level of danger between. */
    private static final double WORTH_GOING_BACK = 2.5;

    private static final double PER_LEVEL = 0.4;

    /** How much richer the hero must have grown before looking back at the shops again. */
    private static final int WINDFALL = 250;

    private int poorest;
    private @Nullable Place errand;
    private final Map<Purse, Optional<Command>> choices = new HashMap<>();

    private record Purse(Place place, Pos shop, int gold) {}

    @Override
    public Optional<Command> propose(BotContext now) {
        for (Landmark shop : now.landmarks(Landmark.Kind.SHOP)) {
            Optional<Command> command = now.floor().isTrodden(shop.pos())
                    ? purchase(now, shop.pos()).flatMap(buy -> now.paths().goAndDo(shop.pos(), buy))
                    : now.paths().toward(Goal.at(shop.pos(), now.floor().size()));
            if (command.isPresent()) {
                return command;
            }
        }
        return goBack(now);
    }

    private Optional<Command> goBack(BotContext now) {
        int gold = now.hero().gold();
        poorest = Math.min(poorest, gold);
        if (now.floor().place().equals(errand)) {
            errand = null;
        }
        if (errand == null
                && gold >= poorest + WINDFALL
                && !now.isSealedIn()
                && now.view().catalogue().branch(now.floor().place()).role() == Branch.Role.ORDINARY) {
            poorest = gold;
            errand = now.view().floors().stream()
                    .filter(floor -> temptation(now, floor) >= toll(now, floor)
                            && Stairways.nextFloor(now.view(), floor.place()).isPresent())
                    .max(Comparator.comparingDouble(floor -> temptation(now, floor)))
                    .map(FloorView::place)
                    .filter(place -> !place.equals(now.floor().place()))
                    .orElse(null);
        }
        Optional<Command> step = Optional.ofNullable(errand)
                .flatMap(place -> Stairways.nextFloor(now.view(), place))
                .flatMap(next -> now.paths().takeStairs(Stairways.leadingTo(now.floor(), next)));
        if (step.isEmpty()) {
            errand = null;
        }
        return step;
    }

    private static double toll(BotContext now, FloorView floor) {
        Catalogue catalogue = now.view().catalogue();
        return WORTH_GOING_BACK
                + PER_LEVEL * Math.abs(catalogue.danger(now.floor().place()) - catalogue.danger(floor.place()));
    }

    /** The worth of what the hero's gold would buy on a floor. */
    private static double temptation(BotContext now, FloorView floor) {
        List<ItemView> wares = floor.landmarks().stream()
                .filter(mark -> mark.kind() == Landmark.Kind.SHOP)
                .flatMap(shop -> floor.wares(shop.pos()).stream())
                .filter(ware -> desire(now, ware) > 0)
                .sorted(Comparator.comparingDouble(ware -> -bargain(now, ware)))
                .toList();
        int left = Savings.spare(now);
        double total = 0;
        for (ItemView ware : wares) {
            if (ware.price() <= left) {
                left -= ware.price();
                total += desire(now, ware);
            }
        }
        return total;
    }

    /** Desire counts twice, so that small things do not use up the gold for a great one. */
    private static double bargain(BotContext now, ItemView ware) {
        return Math.pow(desire(now, ware), 2) / (ware.price() + 50);
    }

    /** Valuing wares is slow, so the choice is kept until the hero's gold changes or they reach the shop. */
    private Optional<Command> purchase(BotContext now, Pos shop) {
        Purse purse = new Purse(now.floor().place(), shop, now.hero().gold());
        if (now.here().equals(shop)) {
            choices.remove(purse);
        }
        return choices.computeIfAbsent(purse, key -> bestBuy(now, now.floor().wares(shop)));
    }

    private static Optional<Command> bestBuy(BotContext now, List<ItemView> wares) {
        return IntStream.range(0, wares.size())
                .boxed()
                .filter(index -> wares.get(index).price() <= Savings.spare(now) && desire(now, wares.get(index)) > 0)
                .sorted(Comparator.comparingDouble(index -> -bargain(now, wares.get(index))))
                .<Command>map(Command.Buy::new)
                .filter(now::allows)
                .findFirst();
    }

    /** How much the hero wants an item, in points of AC. */
    private static double desire(BotContext now, ItemView ware) {
        ItemKind kind = ware.kind();
        if (!now.itemValues().isWorthTaking(ware)) {
            return 0;
        }
        if (ware.category().isEquipment()) {
            return now.itemValues().gain(ware) - 0.6;
        }
        if (kind == null) {
            return 0.1;
        }
        if (ware.category() == ItemCategory.BOOK) {
            Set<String> known = Stream.concat(now.view().library().stream(), now.view().spells().stream())
                    .map(spell -> spell.talent().id())
                    .collect(Collectors.toSet());
            return kind.spells().stream()
                    .filter(spell -> !known.contains(spell))
                    .count();
        }
        Set<Purpose> purposes = now.usables().purposes(Objects.requireNonNull(kind.power()));
        if (purposes.contains(Purpose.IMPROVE)) {
            return 0.8;
        }
        return Stream.of(Purpose.HEAL, Purpose.TELEPORT, Purpose.BLINK)
                .filter(purposes::contains)
                .mapToDouble(purpose -> now.means(purpose).size() < PLENTY ? 1.2 : 0.5)
                .max()
                .orElse(0.2);
    }
}
