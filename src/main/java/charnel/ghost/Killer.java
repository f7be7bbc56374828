package charnel.ghost;

import charnel.bones.Bones;
import charnel.bones.Deathplace;
import charnel.bones.Life;
import charnel.content.Catalogue;
import charnel.content.basic.Element;
import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.content.dead.Bequest;
import charnel.content.power.Effect;
import charnel.content.power.Spell;
import charnel.content.power.Status;
import charnel.content.power.Talent;
import charnel.judge.Body;
import charnel.judge.EffectJudge;
import charnel.judge.Impact;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What bones say of their killer. Those with no record of it are read from the killer's name and the saved level. */
public record Killer(@Nullable MonsterKind kind, boolean ghost, int hpPercent) {

    public static Killer of(Bones bones, Catalogue catalogue) {
        Life.Slayer slayer = bones.lived().slayer();
        if (slayer != null) {
            return new Killer(
                    catalogue.monsters().find(slayer.monster()).orElse(null),
                    slayer.bones() != null,
                    slayer.hpPercent());
        }
        MonsterKind kind = catalogue.monsters().all().stream()
                .filter(candidate -> candidate.indefinite().equalsIgnoreCase(bones.killer()))
                .findFirst()
                .orElse(null);
        int hp = kind == null || bones.level() == null
                ? 100
                : bones.level().monsters().stream()
                        .filter(Deathplace.Creature::killer)
                        .map(creature -> 100 * creature.hp() / kind.hp())
                        .findFirst()
                        .orElse(100);
        return new Killer(kind, bones.killer().matches(".*'s (ghost|haunt)"), hp);
    }

    /** Whether it could be set down on any floor, and come to the hero. */
    public boolean canBePlaced() {
        return kind != null
                && !kind.stats().has(Stat.STATIONARY)
                && !kind.stats().has(Stat.AQUATIC)
                && !kind.attacks().isEmpty()
                && (!kind.unique() || !kind.habitats().isEmpty());
    }

    Bequest.Danger danger(Catalogue catalogue) {
        return ghost ? Bequest.Danger.GHOST : kind == null ? Bequest.Danger.BRUTE : danger(kind, catalogue);
    }

    private static Bequest.Danger danger(MonsterKind kind, Catalogue catalogue) {
        List<Talent> talents = kind.talents().stream().map(catalogue::talent).toList();
        List<Effect> effects = Stream.concat(
                        kind.attacks().stream().flatMap(blow -> blow.effects().stream()),
                        talents.stream().flatMap(talent -> talent.power().effects().stream()))
                .toList();
        List<Status> statuses = new EffectJudge(catalogue, 1, Body.PLAIN)
                .of(effects).stream()
                        .flatMap(impact -> Stream.ofNullable(impact.dose()))
                        .map(Impact.Dose::status)
                        .toList();
        Predicate<Element> uses = element -> statuses.stream().anyMatch(status -> status.element() == element)
                || effects.stream()
                        .anyMatch(effect -> effect instanceof Effect.Damage damage && damage.element() == element)
                || kind.attacks().stream()
                        .flatMap(blow -> catalogue.brands().find(blow.brand()).stream())
                        .anyMatch(brand -> brand.element() == element);
        return Arrays.stream(Bequest.Danger.values())
                .filter(danger -> switch (danger) {
                    case GHOST -> false;
                    case UNSEEN -> kind.stats().has(Stat.INVISIBLE);
                    case FIRE, COLD, ELECTRICITY, POISON, NEGATIVE -> uses.test(Element.valueOf(danger.name()));
                    case GRIP ->
                        statuses.stream()
                                .anyMatch(status ->
                                        status.harmful() && status.stats().has(Stat.HELD));
                    case CASTER -> talents.stream().anyMatch(Spell.class::isInstance);
                    case SHOOTER -> kind.tactics() == MonsterKind.Tactics.SKIRMISH;
                    case PACK -> !kind.band().isEmpty();
                    case SPEED -> kind.stats().has(Stat.SPEED);
                    case BRUTE -> true;
                })
                .findFirst()
                .orElseThrow();
    }
}
