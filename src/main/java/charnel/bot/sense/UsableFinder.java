package charnel.bot.sense;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.power.Power;
import charnel.judge.EffectJudge;
import charnel.judge.Purpose;
import charnel.protocol.Aimed;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.TalentView;
import charnel.protocol.View;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Lists the spells, abilities and items that the hero can use now, and caches the purpose of each power. */
public final class UsableFinder {
    private static final int WORST_FAILURE = 40;
    private static final double TOO_WEAK_TO_BLEED = 0.4;

    /** The purposes that no tactic has a use for. */
    private static final Set<Purpose> UNUSED = Set.of(
            Purpose.LEAP,
            Purpose.PUSH,
            Purpose.PULL,
            Purpose.SWAP,
            Purpose.SPOIL_GROUND,
            Purpose.CONCEAL,
            Purpose.ROUSE,
            Purpose.TRANSFORM,
            Purpose.OTHER);

    private final View view;
    private final IdentityHashMap<Power, Set<Purpose>> purposes = new IdentityHashMap<>();

    UsableFinder(View view) {
        this.view = view;
    }

    public Set<Purpose> purposes(Power power) {
        return purposes.computeIfAbsent(power, key -> {
            Set<Purpose> all = EffectJudge.purposes(view.catalogue(), key);
            all.removeAll(UNUSED);
            if (all.remove(Purpose.RAISE)) {
                all.add(Purpose.SUMMON);
            }
            return all;
        });
    }

    /** Talents come before items, so that what is free is tried first. */
    List<Usable> gather(HeroView hero, List<ItemView> inventory) {
        List<Usable> means = new ArrayList<>();
        addTalents(hero, view.spells(), means);
        addTalents(hero, view.abilities(), means);
        for (ItemView item : inventory) {
            ItemKind kind = item.kind();
            Power power = kind == null ? null : kind.power();
            if (kind != null
                    && power != null
                    && canUse(hero, item)
                    && (kind.charges() == 0 || item.charges() > 0 || !item.identified())) {
                means.add(new Usable(
                        Aimed.item(item.letter()),
                        power,
                        purposes(power),
                        item.potency(),
                        1,
                        0,
                        0,
                        0,
                        false,
                        Math.max(item.count(), item.charges())));
            }
        }
        return means;
    }

    public static boolean canUse(HeroView hero, ItemView item) {
        Stats stats = hero.stats();
        if (item.category() == ItemCategory.POTION) {
            return !stats.has(Stat.NO_POTIONS);
        }
        if (stats.has(item.category() == ItemCategory.SCROLL ? Stat.NO_SCROLLS : Stat.NO_WANDS)) {
            return false;
        }
        boolean cannotRead =
                item.category() == ItemCategory.SCROLL && (stats.has(Stat.CONFUSED) || stats.has(Stat.BLIND));
        return !stats.has(Stat.NO_MAGIC) && !cannotRead;
    }

    private void addTalents(HeroView hero, List<TalentView> talents, List<Usable> means) {
        for (TalentView talent : talents) {
            boolean bleeds = talent.magic() > hero.mp();
            if (talent.obstacle() == null
                    && talent.failure() <= WORST_FAILURE
                    && !(bleeds && hero.hp() < hero.maxHp() * TOO_WEAK_TO_BLEED)) {
                Power power = talent.talent().power();
                means.add(new Usable(
                        Aimed.talent(talent.talent().id()),
                        power,
                        purposes(power),
                        talent.potency(),
                        (100 - talent.failure()) / 100.0,
                        talent.magic(),
                        talent.piety(),
                        talent.gold(),
                        bleeds,
                        0));
            }
        }
    }
}
