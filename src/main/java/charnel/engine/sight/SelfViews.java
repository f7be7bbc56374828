package charnel.engine.sight;

import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.Progression;
import charnel.content.power.Spell;
import charnel.content.power.Talent;
import charnel.engine.measure.ActorNames;
import charnel.engine.measure.AttackProfile;
import charnel.engine.measure.CastingRules;
import charnel.engine.measure.Delays;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Gear;
import charnel.engine.measure.PowerUse;
import charnel.engine.measure.PricesAndPoints;
import charnel.engine.measure.SkillShares;
import charnel.engine.measure.TalentLetters;
import charnel.engine.world.Actor;
import charnel.engine.world.Hero;
import charnel.protocol.HeroView;
import charnel.protocol.SkillView;
import charnel.protocol.TalentView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds the views of the hero, with only what the player knows. */
final class SelfViews {
    private final GameState now;
    private @Nullable Armed armed;

    /** The hero's attack, cached with the stats that it was computed from. */
    private record Armed(Stats stats, HeroView.Offence offence) {}

    SelfViews(GameState now) {
        this.now = now;
    }

    HeroView hero() {
        Hero hero = now.hero;
        Actor body = hero.body;
        Stats stats = now.stats(body);
        int progress = hero.xl >= Progression.MAX_XL
                ? 0
                : 100 * hero.experience / now.catalogue.progression().toLeave(hero.xl);
        return new HeroView(
                now.world.setup.name(),
                ActorNames.title(now),
                now.species(),
                now.background(),
                body.pos,
                hero.xl,
                progress,
                body.hp,
                now.maxHp(body),
                hero.mp,
                stats.get(Stat.MAX_MP),
                stats,
                new CreatureViews(now).statuses(body),
                offence(stats),
                now.god().orElse(null),
                hero.piety(),
                hero.gold,
                CastingRules.freeLevels(now),
                hero.keys.isEmpty()
                        ? List.of()
                        : hero.keys.stream()
                                .map(key -> now.catalogue.items().get(key).name())
                                .toList(),
                List.copyOf(hero.bequests));
    }

    List<TalentView> spells() {
        return views(TalentLetters.ofSpells(now), talent -> CastingRules.obstacle(now, talent));
    }

    List<TalentView> abilities() {
        return views(TalentLetters.ofAbilities(now), talent -> CastingRules.obstacle(now, talent));
    }

    List<TalentView> library() {
        List<String> ids = now.hero.library.stream()
                .filter(id -> !now.hero.spells.containsKey(id))
                .map(now.catalogue.spells()::get)
                .sorted(Comparator.comparingInt(Spell::level))
                .map(Spell::id)
                .toList();
        return views(TalentLetters.deal(ids, Map.of()), spell -> CastingRules.obstacleToLearning(now, (Spell) spell));
    }

    List<SkillView> skills() {
        Map<Skill, Integer> weights = SkillShares.weights(now);
        int total = weights.values().stream().mapToInt(Integer::intValue).sum();
        return Arrays.stream(Skill.values())
                .map(skill -> {
                    Hero.Study study = now.hero.skills.getOrDefault(skill, new Hero.Study());
                    return new SkillView(
                            skill,
                            study.level,
                            Math.min(99, 100 * study.points / PricesAndPoints.nextSkillLevel(now, skill)),
                            now.species().aptitudes().getOrDefault(skill, 0),
                            study.training,
                            100 * weights.getOrDefault(skill, 0) / Math.max(1, total),
                            study.target);
                })
                .toList();
    }

    @SuppressWarnings("ReferenceEquality") // Two weapons can give equal stats, but a change makes a new object.
    private HeroView.Offence offence(Stats stats) {
        if (armed == null || armed.stats() != stats) {
            armed = new Armed(stats, offence());
        }
        return armed.offence();
    }

    private HeroView.Offence offence() {
        AttackProfile arms = AttackProfile.of(now, now.hero.body);
        String name = Gear.weapon(now)
                .map(weapon -> now.kind(weapon).name())
                .orElse(now.has(now.hero.body, Stat.CLAWS) ? "claws" : "bare hands");
        return new HeroView.Offence(
                name,
                arms.blows().get(0).damage(),
                arms.toHit(),
                Delays.of(arms.delay(), now.stats(now.hero.body)),
                arms.reach(),
                arms.skill());
    }

    private List<TalentView> views(Map<String, Character> letters, Function<Talent, Optional<String>> obstacle) {
        List<TalentView> views = new ArrayList<>();
        letters.forEach((id, letter) -> {
            Talent talent = now.catalogue.talent(id);
            views.add(view(talent, obstacle.apply(talent), letter));
        });
        return List.copyOf(views);
    }

    private TalentView view(Talent talent, Optional<String> obstacle, char letter) {
        return new TalentView(
                talent,
                PowerUse.of(now, now.hero.body, talent).potency(),
                talent instanceof Spell spell ? CastingRules.failure(now, spell) : 0,
                CastingRules.magicCost(now, talent),
                CastingRules.pietyCost(now, talent),
                now.hero.spells.getOrDefault(talent.id(), 0),
                obstacle.orElse(null),
                letter);
    }
}
