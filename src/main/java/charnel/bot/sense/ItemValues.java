package charnel.bot.sense;

import charnel.bones.Inherited;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Skill;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.dead.Bequest;
import charnel.content.power.Power;
import charnel.judge.Purpose;
import charnel.judge.StatWorth;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What items are worth to the hero as they now stand. Equipment is measured in points of AC. */
public final class ItemValues {
    private static final int PACK_SIZE = 52;
    /** The least gain for which gear is changed. */
    private static final double MARGIN = 0.2;
    /** What an unidentified item is hoped to add, so that promising ones are tried on. */
    private static final double HOPE = 0.5;

    private static final double ARTEFACT_HOPE = 4;
    private static final double UNWEARABLE = -10;
    private static final double RULE_SCALE = 1.5;
    private static final double BRANDED = 1.2;

    /** What an heirloom's rule is hoped to add. */
    private static final double HEIRLOOM = 1.15;

    private final View view;
    private final HeroView hero;

    /** Excludes gear. Otherwise two items could each seem better while the other is worn. */
    private final int strength;

    private final FightingStyle style;
    private final UsableFinder usables;
    private final Prohibitions prohibitions;
    private final List<ItemView> inventory;
    private final Map<Skill, Integer> skills = new EnumMap<>(Skill.class);
    private final Map<Slot, List<ItemView>> worn = new EnumMap<>(Slot.class);

    ItemValues(View view, FightingStyle style, UsableFinder usables) {

        this.view = view;
        this.hero = view.hero();
        this.style = style;
        this.prohibitions = Prohibitions.of(hero);
        this.usables = usables;
        this.inventory = view.inventory();
        this.strength = hero.stats().get(Stat.STRENGTH)
                - inventory.stream()
                        .filter(ItemView::equipped)
                        .mapToInt(item -> item.stats().get(Stat.STRENGTH))
                        .sum();
        view.skills().forEach(skill -> skills.put(skill.skill(), skill.level()));
        for (ItemView item : inventory) {
            if (item.equipped()) {
                slot(item)
                        .ifPresent(slot -> worn.computeIfAbsent(slot, key -> new ArrayList<>())
                                .add(item));
            }
        }
    }

    public static boolean isLauncher(ItemView item) {
        return weapon(item).filter(ItemKind.Weapon::isLauncher).isPresent();
    }

    public static Optional<ItemKind.Weapon> weapon(ItemView item) {
        return Optional.ofNullable(item.kind()).map(ItemKind::weapon);
    }

    public static Optional<Slot> slot(ItemView item) {
        return switch (item.category()) {
            case RING -> Optional.of(Slot.FINGER);
            case AMULET -> Optional.of(Slot.NECK);
            case WEAPON -> Optional.of(Slot.WEAPON);
            default -> Optional.ofNullable(item.kind()).map(ItemKind::slot);
        };
    }

    public List<ItemView> worn(Slot slot) {
        return worn.getOrDefault(slot, List.of());
    }

    public int skill(Skill skill) {
        return skills.getOrDefault(skill, 0);
    }

    public boolean isWorthTaking(ItemView item) {
        return item.category() == ItemCategory.BOOK
                ? style == FightingStyle.MAGE
                : hasRoomFor(item) && isWorthKeeping(item);
    }

    /** The last few letters are kept for better gear, and two of any wand or tool are enough. */
    private boolean hasRoomFor(ItemView item) {
        if (item.category().isEquipment()) {
            return inventory.size() < PACK_SIZE;
        }
        ItemKind kind = item.kind();
        long alike = kind == null
                ? 0
                : inventory.stream()
                        .map(ItemView::kind)
                        .filter(held -> held != null && held.id().equals(kind.id()))
                        .count();
        return (item.category().stacks() && alike > 0) || (alike < 2 && inventory.size() < PACK_SIZE - 3);
    }

    public boolean isWorthKeeping(ItemView item) {
        if (item.category().isEquipment()) {
            return item.equipped() || isUpgrade(item) || isHeirloom(item);
        }
        if (prohibitions.ruleOut(item.category())) {
            return false;
        }
        ItemKind kind = item.kind();
        if (kind == null) {
            return true;
        }
        Power power = kind.power();
        boolean spent = kind.charges() > 0 && item.identified() && item.charges() == 0;
        return power != null && !spent && !usables.purposes(power).isEmpty();
    }

    public boolean isUpgrade(ItemView item) {
        return gain(item) > MARGIN;
    }

    /** Whether the hero would be better off with nothing in its place. */
    public boolean isBurden(ItemView item) {
        boolean displacesClaws = item.category() == ItemCategory.WEAPON
                && style != FightingStyle.ARCHER
                && hero.stats().has(Stat.CLAWS);
        return worth(item) < (displacesClaws ? unarmedWorth() - MARGIN : -1);
    }

    /** How much better off the hero would be for equipping it. */
    public double gain(ItemView item) {
        Slot slot = slot(item).orElse(null);
        if (slot == null
                || item.equipped()
                || item.cursed()
                || hero.species().cannotWear().contains(slot)) {
            return 0;
        }
        if (slot == Slot.SHIELD && worn(Slot.WEAPON).stream().anyMatch(ItemValues::isTwoHanded)) {
            return 0;
        }
        // Four in five of the dead's belongings are cursed.
        if (item.owner() != null && !item.identified() && !canLiftCurses()) {
            return 0;
        }
        return worth(item) - lost(slot, isTwoHanded(item));
    }

    /** How much better an heirloom is, or would be, than the best other way that the hero has to fight. */
    public double gainFromHeirloom(Inherited heirloom) {
        return view.catalogue()
                .items()
                .find(heirloom.item())
                .map(ItemKind::weapon)
                .filter(weapon -> !hero.species().cannotWear().contains(Slot.WEAPON))
                .map(weapon -> worn(Slot.WEAPON).stream().anyMatch(item -> is(heirloom, item))
                        ? ARTEFACT_HOPE
                        : weaponWorth(weapon, 0, heirloom.brand() != null, true)
                                - lost(Slot.WEAPON, weapon.twoHanded()))
                .orElse(0.0);
    }

    private boolean isHeirloom(ItemView item) {
        return item.artefact() && hero.bequests().stream().anyMatch(held -> is(held, item));
    }

    private static boolean is(Inherited heirloom, ItemView item) {
        return item.kind() != null
                && item.kind().id().equals(heirloom.item())
                && item.name().contains(heirloom.artefactName());
    }

    /** The worth of what would have to come off. */
    private double lost(Slot slot, boolean twoHanded) {
        double lost = displaced(slot).map(this::worth).orElse(slot == Slot.WEAPON ? unarmedWorth() : 0);
        if (twoHanded) {
            lost += worn(Slot.SHIELD).stream()
                    .mapToDouble(shield -> 2 * worth(shield))
                    .sum();
        }
        return lost;
    }

    /** What would have to come off to make room in a slot. */
    public Optional<ItemView> displaced(Slot slot) {
        return worn(slot).size() < slot.capacity()
                ? Optional.empty()
                : worn(slot).stream().min(Comparator.comparingDouble(this::worth));
    }

    public double worth(ItemView item) {
        double hope = item.identified() ? 0 : item.artefact() ? ARTEFACT_HOPE : HOPE;
        ItemKind kind = item.kind();
        if (kind == null) {
            return hope + ARTEFACT_HOPE;
        }
        if (kind.isHeavyArmour() && hero.stats().has(Stat.NO_HEAVY_ARMOUR)) {
            return UNWEARABLE;
        }
        double given =
                hope + StatWorth.of(prohibitions.news(item.stats()), style == FightingStyle.MAGE) + ruleWorth(kind);
        ItemKind.Weapon weapon = kind.weapon();
        if (weapon != null) {
            return given + weaponWorth(weapon, item.plus(), item.brand() != null, isHeirloom(item));
        }
        return given + kind.stats().get(Stat.AC) * skill(Skill.ARMOUR) / 20.0 - burden(kind.encumbrance());
    }

    /** What a fixed artefact's own rule adds, or takes away. */
    private double ruleWorth(ItemKind kind) {
        double triggers = PowerWorth.toUsualHero(view.catalogue(), style == FightingStyle.MAGE, hero.xl())
                .passive(Stats.NONE, kind.triggers());
        double disarmed = kind.weapon() == null && kind.stats().has(Stat.NO_WEAPON)
                ? worn(Slot.WEAPON).stream().mapToDouble(this::worth).sum()
                : 0;
        return RULE_SCALE * PowerWorth.flattened(triggers) - disarmed;
    }

    private double burden(int encumbrance) {
        double strain = encumbrance * encumbrance / (strength + skill(Skill.ARMOUR) + 12.0);
        return strain / 3 + (style == FightingStyle.MAGE ? strain * (hero.xl() < 12 ? 1.5 : 0.9) : 0);
    }

    private double weaponWorth(ItemKind.Weapon weapon, int plus, boolean branded, boolean heirloom) {
        if (weapon.isLauncher() != (style == FightingStyle.ARCHER)) {
            return 0;
        }
        int skill = trained(heirloom ? weapon.skill().orBetterWeapon(this::skill) : weapon.skill());
        double delay = Math.max(Math.max(5, weapon.delay() / 2.0), weapon.delay() - skill / 2.0);
        double blow = blowWorth(
                weapon.damage() * (25.0 + skill) / 25,
                plus + (heirloom ? Bequest.heirloomPlus(hero.xl()) : 0),
                delay,
                skill + weapon.accuracy());
        return blow * (branded ? BRANDED : 1) * (heirloom ? HEIRLOOM : 1);
    }

    /** A few more levels than the hero has, since they would train a better way to fight. */
    private int trained(Skill skill) {
        return skill(skill) + 2 + hero.xl() / 3;
    }

    private double unarmedWorth() {
        int claws = hero.stats().has(Stat.CLAWS) ? hero.xl() : 0;
        int skill = claws > 0 ? trained(Skill.UNARMED_COMBAT) : skill(Skill.UNARMED_COMBAT);
        return blowWorth(4 + skill + claws + hero.stats().get(Stat.UNARMED), 0, 10 - skill / 5.0, skill + 2);
    }

    /** Allows for foes' AC, which grows with the hero's level and weakens light blows most. */
    private double blowWorth(double base, int plus, double delay, int aim) {
        double damage = base * (30 + skill(Skill.FIGHTING)) / 30 + strength / 4.0 + plus;
        double telling = Math.max(damage / 3, damage - hero.xl() / 2.0);
        return telling * 10 / delay * (40.0 + aim + plus) / 60 * (style == FightingStyle.MAGE ? 0.5 : 1);
    }

    private boolean canLiftCurses() {
        return inventory.stream()
                .map(ItemView::kind)
                .anyMatch(kind -> kind != null
                        && kind.power() != null
                        && usables.purposes(kind.power()).contains(Purpose.UNCURSE));
    }

    private static boolean isTwoHanded(ItemView item) {
        return weapon(item).filter(ItemKind.Weapon::twoHanded).isPresent();
    }
}
