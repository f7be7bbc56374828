package charnel.engine;

import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.dead.Bequest;
import charnel.content.dead.WishKind;
import charnel.engine.measure.GameState;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Hero;
import charnel.engine.world.Vault;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** What must be true of a game between any two commands. Soaks check it each turn. */
public final class Invariants {
    private Invariants() {}

    /** Throws an {@link IllegalStateException} that names the first thing wrong. */
    public static void check(Engine engine) {
        GameState now = engine.situation();
        if (now.world.ending != null) {
            return;
        }
        Set<Pos> taken = new HashSet<>();
        for (Actor actor : now.actors()) {
            require(taken.add(actor.pos), actor, "shares a tile");
            require(actor.hp > 0 && actor.hp <= now.maxHp(actor), actor, "has impossible hit points");
            require(!now.terrain(actor.pos).blocksShots(), actor, "is inside something solid");
        }
        Hero hero = now.hero;
        require(now.terrain(hero.body.pos).holds(now.stats(hero.body)), hero.body, "has no footing");
        require(
                hero.mp >= 0 && hero.mp <= now.stats(hero.body).get(Stat.MAX_MP),
                hero.body,
                "has impossible magic points");
        require(hero.gold >= 0, hero.body, "is in debt");
        require(
                Arrays.stream(Slot.values())
                        .allMatch(slot -> hero.pack.lettersIn(slot).size() <= slot.capacity()),
                hero.body,
                "wears too much");
        require(hero.bequests.size() <= Bequest.MOST_HELD, hero.body, "holds too many bequests");
        checkTheDead(now);
        checkWishes(now);
    }

    private static void checkWishes(GameState now) {
        Actor hero = now.hero.body;
        Collection<Encounter> dead = now.world.encounters.values();
        for (Encounter encounter : dead) {
            require(
                    encounter.wish == null || !encounter.wish.isOpen() || encounter.isUnbeaten(),
                    hero,
                    "can grant the wish of a ghost that is gone");
            require(
                    encounter.offers == 0 || encounter.standing == Chronicle.Standing.AT_REST,
                    hero,
                    "has an offer from a ghost that is not at rest");
        }
        for (WishKind kind : now.catalogue.wishes().all()) {
            require(
                    kind.task() != WishKind.Task.FINISH
                            || hero.statuses().containsKey(kind.status())
                                    == dead.stream().anyMatch(encounter -> now.dead.isUnderWay(encounter, kind.task())),
                    hero,
                    "has a keepsake without its wish, or a wish without its keepsake");
        }
    }

    private static void checkTheDead(GameState now) {
        Vault vault = now.level().vault;
        require(
                vault == null || vault.opened || !vault.seals(now.hero.body.pos),
                now.hero.body,
                "is in a vault that was never opened");
        for (Actor monster : now.level().monsters()) {
            now.dead.of(monster).ifPresent(encounter -> {
                require(encounter.place.equals(now.world.place), monster, "has left its floor");
                require(encounter.standing == Chronicle.Standing.WALKING, monster, "walks though it is beaten");
                require(
                        now.onlooker || monster.ally == now.dead.isUnderWay(encounter, WishKind.Task.COMPANY),
                        monster,
                        "is on the wrong side");
                require(
                        encounter.raised
                                || now.level().isSealedIn(monster.pos)
                                        == now.level().isSealedIn(encounter.remains),
                        monster,
                        "has crossed its vault's seal");
            });
        }
    }

    private static void require(boolean holds, Actor actor, String fault) {
        if (!holds) {
            throw new IllegalStateException(actor.kind + " at " + actor.pos + " " + fault);
        }
    }
}
