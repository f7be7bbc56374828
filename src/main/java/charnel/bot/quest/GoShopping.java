package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.grid.Pos;
import charnel.judge.Purpose;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.travel.Goal;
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

/** Looks in every shop, and spends its gold on gear that is better and on what saves lives. */
public final class GoShopping implements Tactic {
    private static final int PLENTY = 4;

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
        return Optional.empty();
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
                .filter(index -> wares.get(index).price() <= now.hero().gold() && desire(now, wares.get(index)) > 0)
                .sorted(Comparator.comparingDouble(index ->
                        -desire(now, wares.get(index)) / (wares.get(index).price() + 50)))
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
