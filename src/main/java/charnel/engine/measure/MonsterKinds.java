package charnel.engine.measure;

import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Attack;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.ghost.GhostBody;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out what kind of monster an actor is just now: its own kind, or its ghost's, with whatever sets it apart. */
final class MonsterKinds {
    /** What an ordinary monster of some level has. One that is made a match for that level is brought up to it. */
    private static final int BASE_HP = 6;

    private static final int HP_PER_LEVEL = 7;
    private static final int DAMAGE_PER_LEVEL = 2;

    private MonsterKinds() {}

    static MonsterKind of(GameState now, Actor actor) {
        MonsterKind kind = staged(plain(now, actor), actor.stage);
        Actor.Distinction distinction = actor.distinction;
        return distinction == null ? kind : distinguished(kind, distinction);
    }

    private static MonsterKind plain(GameState now, Actor actor) {
        Optional<Encounter> own = now.dead.of(actor);
        if (actor.kind.equals(GhostBody.KIND)) {
            return now.dead.body(own.orElseThrow());
        }
        MonsterKind kind = now.catalogue.monsters().get(actor.kind);
        Encounter likeness = actor.distinction == null ? null : now.world.encounters.get(actor.distinction.likeness());
        if (likeness != null) {
            MonsterKind ghost = now.dead.body(likeness);
            return ghost.withSecrets(ghost.attacks(), ghost.talents(), List.of(), ghost.triggers());
        }
        return own.map(changed -> kind.distinguished(
                        now.dead.name(changed) + " the " + kind.name(), kind.hitDice(), kind.hp(), kind.stats()))
                .orElse(kind);
    }

    private static MonsterKind staged(MonsterKind kind, int passed) {
        if (passed == 0) {
            return kind;
        }
        Stream<String> gained = kind.stages().stream().limit(passed).flatMap(stage -> stage.talents().stream());
        return kind.withSecrets(
                kind.attacks(),
                Stream.concat(kind.talents().stream(), gained).toList(),
                kind.carries(),
                kind.triggers());
    }

    static MonsterKind distinguished(MonsterKind kind, Actor.Distinction distinction) {
        int level = distinction.level();
        int hp = Math.max(kind.hp(), level == 0 ? 0 : BASE_HP + HP_PER_LEVEL * level) * distinction.hpPercent() / 100;
        int blows = Math.max(1, kind.attacks().stream().mapToInt(Attack::damage).sum());
        int shortfall = Math.max(0, 100 * DAMAGE_PER_LEVEL * level / blows - 100);
        return kind.distinguished(
                distinction.name(),
                Math.max(kind.hitDice(), level),
                Math.max(1, hp),
                kind.stats().plus(Stat.DAMAGE_PERCENT, shortfall));
    }
}
