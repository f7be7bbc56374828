package charnel.ghost;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Life;
import charnel.content.basic.Skill;
import charnel.content.dead.Style;
import charnel.text.English;
import charnel.text.Ids;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A ghost's style, and the reason for it in a phrase. It goes by what was counted in play, or else by skills. */
record StyleRule(Style style, String reason) {
    /** Fewer acts than this show no habit. */
    private static final int FEWEST_COUNTED = 10;

    /** One stab or one summons settles what would take this many blows. */
    private static final int BLOWS_TO_A_STAB = 8;

    private static final int BLOWS_TO_A_SUMMONS = 4;

    private static final List<Skill> ATTACK_SCHOOLS = List.of(
            Skill.CONJURATIONS,
            Skill.NECROMANCY,
            Skill.FIRE_MAGIC,
            Skill.ICE_MAGIC,
            Skill.AIR_MAGIC,
            Skill.EARTH_MAGIC,
            Skill.ALCHEMY);

    private record Claim(Style style, int strength, String reason) {}

    static StyleRule of(Bones bones) {
        Life life = bones.lived();
        int counted = Arrays.stream(Life.Habit.values()).mapToInt(life::count).sum();
        DeadHero.Weapon weapon = bones.hero().weapon();
        boolean launcher = weapon != null && weapon.skill().equals(Skill.RANGED_WEAPONS.id());
        Claim best = (counted >= FEWEST_COUNTED ? byCounts(life) : bySkills(bones.hero()))
                .filter(claim -> claim.style() != (launcher ? Style.BRAWLER : Style.SKIRMISHER))
                .max(Comparator.comparingInt(Claim::strength))
                .filter(claim -> claim.strength() > 0)
                .orElse(
                        launcher
                                ? new Claim(Style.SKIRMISHER, 0, "died with a launcher in hand")
                                : new Claim(Style.BRAWLER, 0, "knew no other way"));
        return new StyleRule(best.style(), best.reason());
    }

    private static Stream<Claim> byCounts(Life life) {
        return Stream.of(
                counted(Style.BRAWLER, life.count(Life.Habit.BLOWS), 1, "struck", "blow"),
                counted(Style.SKIRMISHER, life.count(Life.Habit.SHOTS), 1, "loosed", "shot"),
                counted(Style.AMBUSHER, life.count(Life.Habit.STABS), BLOWS_TO_A_STAB, "stabbed", "helpless foe"),
                counted(Style.ARTILLERY, life.count(Life.Habit.ATTACK_SPELLS), 2, "cast", "attack spell"),
                counted(Style.SUMMONER, life.count(Life.Habit.SUMMONS), BLOWS_TO_A_SUMMONS, "called for help", "time"));
    }

    private static Claim counted(Style style, int count, int weight, String verb, String noun) {
        return new Claim(style, count * weight, verb + " " + English.count(count, noun));
    }

    private static Stream<Claim> bySkills(DeadHero hero) {
        DeadHero.Weapon weapon = hero.weapon();
        String wielded = weapon == null ? Skill.UNARMED_COMBAT.id() : weapon.skill();
        boolean blade = wielded.equals(Skill.SHORT_BLADES.id());
        boolean stealthy =
                2 * hero.skill(Skill.STEALTH.id()) >= hero.skill(wielded) || hero.skill(Skill.HEXES.id()) > 0;
        Claim byWeapon = skilled(blade && stealthy ? Style.AMBUSHER : Style.BRAWLER, hero, wielded);
        Stream<Claim> bySchool = hero.spells().isEmpty()
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(skilled(Style.SUMMONER, hero, Skill.SUMMONINGS.id())),
                        ATTACK_SCHOOLS.stream().map(school -> skilled(Style.ARTILLERY, hero, school.id())));
        return Stream.concat(Stream.of(byWeapon, skilled(Style.SKIRMISHER, hero, Skill.RANGED_WEAPONS.id())), bySchool);
    }

    private static Claim skilled(Style style, DeadHero hero, String skill) {
        return new Claim(style, hero.skill(skill), Ids.title(skill) + " " + hero.skill(skill));
    }
}
