package charnel.engine.sight;

import charnel.content.Progression;
import charnel.content.Skill;
import charnel.content.Spell;
import charnel.content.Stat;
import charnel.content.Stats;
import charnel.content.Talent;
import charnel.engine.measure.Arms;
import charnel.engine.measure.Curriculum;
import charnel.engine.measure.Gear;
import charnel.engine.measure.Names;
import charnel.engine.measure.Pace;
import charnel.engine.measure.Situation;
import charnel.engine.measure.Spellcraft;
import charnel.engine.measure.Use;
import charnel.engine.measure.Worth;
import charnel.engine.world.Actor;
import charnel.engine.world.Hero;
import charnel.protocol.HeroView;
import charnel.protocol.SkillView;
import charnel.protocol.TalentView;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The hero as they know themselves. */
final class SelfViews {
    private final Situation now;
    private @Nullable Armed armed;

    /** The hero's attack, which stands for as long as the stats that it was worked out with. */
    private record Armed(Stats stats, HeroView.Offence offence) {}

    SelfViews(Situation now) {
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
                Names.title(now),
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
                Spellcraft.freeLevels(now),
                hero.keys.isEmpty()
                        ? List.of()
                        : hero.keys.stream()
                                .map(key -> now.catalogue.items().get(key).name())
                                .toList());
    }

    List<TalentView> spells() {
        return now.hero.spells.keySet().stream()
                .map(now.catalogue::talent)
                .map(this::usable)
                .toList();
    }

    List<TalentView> abilities() {
        return Spellcraft.abilities(now).stream().map(this::usable).toList();
    }

    List<TalentView> library() {
        return now.hero.library.stream()
                .filter(id -> !now.hero.spells.containsKey(id))
                .map(now.catalogue.spells()::get)
                .sorted(Comparator.comparingInt(Spell::level))
                .map(spell -> view(spell, Spellcraft.obstacleToLearning(now, spell)))
                .toList();
    }

    List<SkillView> skills() {
        Map<Skill, Integer> weights = Curriculum.weights(now.hero);
        int total = weights.values().stream().mapToInt(Integer::intValue).sum();
        return Arrays.stream(Skill.values())
                .map(skill -> {
                    Hero.Study study = now.hero.skills.getOrDefault(skill, new Hero.Study());
                    return new SkillView(
                            skill,
                            study.level,
                            Math.min(99, 100 * study.points / Worth.nextSkillLevel(now, skill)),
                            now.species().aptitudes().getOrDefault(skill, 0),
                            study.training,
                            100 * weights.getOrDefault(skill, 0) / total);
                })
                .toList();
    }

    @SuppressWarnings("ReferenceEquality") // Equal stats may come with another weapon, but any change makes new ones.
    private HeroView.Offence offence(Stats stats) {
        if (armed == null || armed.stats() != stats) {
            armed = new Armed(stats, offence());
        }
        return armed.offence();
    }

    private HeroView.Offence offence() {
        Arms arms = Arms.of(now, now.hero.body);
        String name = Gear.weapon(now)
                .map(weapon -> now.kind(weapon).name())
                .orElse(now.has(now.hero.body, Stat.CLAWS) ? "claws" : "bare hands");
        return new HeroView.Offence(
                name,
                arms.blows().get(0).damage(),
                arms.toHit(),
                Pace.of(arms.delay(), now.stats(now.hero.body)),
                arms.reach());
    }

    private TalentView usable(Talent talent) {
        return view(talent, Spellcraft.obstacle(now, talent));
    }

    private TalentView view(Talent talent, Optional<String> obstacle) {
        return new TalentView(
                talent,
                Use.of(now, now.hero.body, talent).potency(),
                talent instanceof Spell spell ? Spellcraft.failure(now, spell) : 0,
                Spellcraft.magicCost(talent),
                Spellcraft.pietyCost(talent),
                now.hero.spells.getOrDefault(talent.id(), 0),
                obstacle.orElse(null));
    }
}
