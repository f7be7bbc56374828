package charnel.bot.upkeep;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.ItemValues;
import charnel.bot.sense.Savings;
import charnel.bot.sense.Tactic;
import charnel.bot.sense.Usable;
import charnel.content.ItemKind;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.judge.Purpose;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import java.util.List;
import java.util.Optional;

/** Uses at once whatever does lasting good. */
public final class Improve implements Tactic {
    private static final int MOST_WEAPON_PLUS = 9;
    private static final int LEVELS_FOR_A_STOPGAP_PLUS = 3;
    private static final int SETTLES_AT_XL = 17;

    @Override
    public Optional<Command> propose(BotContext now) {
        return now.means(Purpose.IMPROVE).stream()
                .filter(usable -> (usable.isItem() || isAffordable(now, usable)) && isWanted(now, usable.power()))
                .findFirst()
                .map(Usable::use)
                .or(() -> recharge(now));
    }

    private static boolean isAffordable(BotContext now, Usable usable) {
        return usable.gold() > 0 && usable.gold() <= Savings.spare(now);
    }

    private static boolean isWanted(BotContext now, Power power) {
        List<ItemView> weapon = now.itemValues().worn(Slot.WEAPON);
        for (Effect effect : power.effects()) {
            if (effect instanceof Effect.Rebrand) {
                return weapon.stream().anyMatch(item -> item.brand() == null && !item.artefact());
            }
            if (effect instanceof Effect.Enchant enchant) {
                return now.inventory().stream()
                        .anyMatch(item -> item.equipped()
                                && item.category() == enchant.category()
                                && !item.artefact()
                                && item.plus() < mostPlus(now, item));
            }
        }
        return true;
    }

    private static Optional<Command> recharge(BotContext now) {
        boolean low = now.inventory().stream()
                .anyMatch(item -> item.kind() != null
                        && item.identified()
                        && item.charges() * 2 < item.kind().charges());
        return low ? now.means(Purpose.RECHARGE).stream().findFirst().map(Usable::use) : Optional.empty();
    }

    /** The highest enchantment to aim for. Armour's limit is its AC, or 2 if that is more. */
    private static int mostPlus(BotContext now, ItemView item) {
        ItemKind kind = item.kind();
        if (kind != null && kind.weapon() == null) {
            return Math.max(2, kind.stats().get(Stat.AC));
        }
        return ItemValues.weapon(item).filter(held -> isStopgap(now, held)).isPresent()
                ? 1 + now.hero().xl() / LEVELS_FOR_A_STOPGAP_PLUS
                : MOST_WEAPON_PLUS;
    }

    /** Scrolls are kept for a heavier weapon of the same sort, while there is still time to find one. */
    private static boolean isStopgap(BotContext now, ItemKind.Weapon held) {
        return now.hero().xl() < SETTLES_AT_XL
                && now.view().catalogue().items().all().stream()
                        .filter(kind -> kind.fixed() == null)
                        .map(ItemKind::weapon)
                        .anyMatch(other -> other != null
                                && other.skill() == held.skill()
                                && other.twoHanded() == held.twoHanded()
                                && 3 * other.damage() > 4 * held.damage());
    }
}
