package charnel.engine.measure;

import charnel.content.ItemKind;
import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Attack;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How an actor attacks: the same shape for hero and monster.
 *
 * @param blows each is made in every attack, and each of {@code extras} in one attack out of two
 * @param delay in tenths of a turn, before speed
 * @param missile for a launcher, what it shoots
 */
public record AttackProfile(
        List<Attack> blows,
        List<Attack> extras,
        int toHit,
        int delay,
        int reach,
        Skill skill,
        @Nullable String missile) {
    private static final int BASE_TO_HIT = 18;
    private static final int BARE_HANDS = 4;
    private static final int QUICKEST = 5;

    public static AttackProfile of(GameState now, Actor actor) {
        return actor.isHero()
                ? Gear.weapon(now).map(weapon -> armed(now, weapon)).orElseGet(() -> unarmed(now))
                : of(now.kind(actor), now.stats(actor));
    }

    public static AttackProfile of(MonsterKind kind, Stats stats) {
        List<Attack> blows = new ArrayList<>();
        List<Attack> extras = new ArrayList<>();
        for (Attack blow : kind.attacks()) {
            (blow.extra() ? extras : blows).add(blow.withDamage(boosted(blow.damage(), stats)));
        }
        int toHit = BASE_TO_HIT + kind.hitDice() * 3 / 2 + stats.get(Stat.ACCURACY);
        Attack first = blows.isEmpty() ? null : blows.get(0);
        return first != null && first.range() > 0
                ? new AttackProfile(
                        List.of(Attack.plain("hit", first.damage(), first.brand())),
                        extras,
                        toHit,
                        Delays.TURN,
                        first.range(),
                        Skill.FIGHTING,
                        first.verb())
                : new AttackProfile(blows, extras, toHit, Delays.TURN, reach(stats), Skill.FIGHTING, null);
    }

    private static AttackProfile armed(GameState now, Item item) {
        ItemKind.Weapon weapon = Objects.requireNonNull(now.kind(item).weapon());
        Stats stats = now.stats(now.hero.body);
        boolean heirloom = Inheritance.isHeirloom(now, item);
        Skill used = heirloom ? weapon.skill().orBetterWeapon(now.hero::skill) : weapon.skill();
        int skill = now.hero.skill(used);
        int plus = Gear.enchantment(item) + Inheritance.heirloomPlus(now, item);
        Attack blow = Attack.plain(
                weapon.isLauncher() ? "hit" : weapon.verb(),
                damage(now, weapon.damage() * (25 + skill) / 25, plus),
                item.brand());
        int delay = Math.max(Math.max(QUICKEST, weapon.delay() / 2), weapon.delay() - skill / 2);
        int toHit = toHit(now, skill) + weapon.accuracy() + plus;
        return weapon.isLauncher()
                ? new AttackProfile(List.of(blow), List.of(), toHit, delay, weapon.range(), used, weapon.verb())
                : new AttackProfile(List.of(blow), extras(now), toHit, delay, reach(stats), used, null);
    }

    private static AttackProfile unarmed(GameState now) {
        Stats stats = now.stats(now.hero.body);
        int skill = now.hero.skill(Skill.UNARMED_COMBAT);
        boolean clawed = stats.has(Stat.CLAWS);
        int base = BARE_HANDS + skill + stats.get(Stat.UNARMED) + (clawed ? now.hero.xl : 0);
        Attack blow = Attack.plain(clawed ? "claw" : "strike", damage(now, base, 0), null);
        return new AttackProfile(
                List.of(blow),
                extras(now),
                toHit(now, skill) + 2,
                Math.max(QUICKEST, Delays.TURN - skill / 5),
                1,
                Skill.UNARMED_COMBAT,
                null);
    }

    private static int damage(GameState now, int base, int plus) {
        Stats stats = now.stats(now.hero.body);
        return boosted(base * (30 + now.hero.skill(Skill.FIGHTING)) / 30 + stats.get(Stat.STRENGTH) / 4 + plus, stats);
    }

    private static int toHit(GameState now, int skill) {
        Stats stats = now.stats(now.hero.body);
        return BASE_TO_HIT
                + stats.get(Stat.DEXTERITY) / 2
                + now.hero.skill(Skill.FIGHTING) / 2
                + skill
                + stats.get(Stat.ACCURACY);
    }

    private static List<Attack> extras(GameState now) {
        return now.species().attacks().stream()
                .map(blow -> blow.withDamage(blow.damage() + now.hero.xl / 2))
                .toList();
    }

    static int boosted(int damage, Stats stats) {
        return Math.max(1, (damage + stats.get(Stat.DAMAGE)) * (100 + stats.get(Stat.DAMAGE_PERCENT)) / 100);
    }

    private static int reach(Stats stats) {
        return stats.has(Stat.REACH) ? 2 : 1;
    }
}
