package charnel.engine.sight;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Power;
import charnel.content.power.Talent;
import charnel.engine.measure.AttackOdds;
import charnel.engine.measure.AttackProfile;
import charnel.engine.measure.Delays;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Kit;
import charnel.engine.measure.Perception;
import charnel.engine.measure.PowerUse;
import charnel.engine.measure.WindUps;
import charnel.engine.measure.WishTerms;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.ghost.Ghost;
import charnel.ghost.GhostBody;
import charnel.grid.Pos;
import charnel.protocol.Forecast;
import charnel.protocol.GhostView;
import charnel.protocol.HauntView;
import charnel.protocol.MonsterView;
import charnel.protocol.Preview;
import charnel.protocol.StatusView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Monsters and haunts as the hero knows them. */
record CreatureViews(GameState now) {
    List<MonsterView> monsters() {
        Pos hero = now.hero.body.pos;
        List<MonsterView> views = new ArrayList<>();
        for (Actor monster : now.level().monsters()) {
            if (Perception.heroSees(now, monster)) {
                views.add(view(monster));
            }
        }
        views.sort(Comparator.<MonsterView>comparingInt(view -> view.pos().distanceTo(hero))
                .thenComparingInt(view -> view.pos().squaredDistanceTo(hero)));
        return List.copyOf(views);
    }

    List<HauntView> haunts() {
        List<HauntView> views = new ArrayList<>();
        for (Encounter encounter : now.dead.on(now.world.place)) {
            Pos pos = encounter.haunt;
            if (pos != null && now.level().memory.sees(pos)) {
                Ghost ghost = now.dead.ghost(encounter);
                views.add(new HauntView(pos, ghost.hauntTitle(), ghost.temperament(), ghostView(encounter)));
            }
        }
        return views;
    }

    Forecast forecast(Actor monster) {
        Actor body = now.hero.body;
        MonsterKind kind = knownKind(monster);
        Stats stats = now.stats(monster);
        Forecast.Blows its = AttackOdds.blows(now, monster, AttackProfile.of(kind, stats), body);
        List<Forecast.Menace> talents = kind.talents().stream()
                .distinct()
                .map(now.catalogue::talent)
                .map(talent -> menace(monster, talent, body))
                .toList();
        int worst = Math.max(
                its.maxDamage(),
                talents.stream()
                        .mapToInt(menace -> menace.odds().maxDamage())
                        .max()
                        .orElse(0));
        int actions = worst == 0 ? Short.MAX_VALUE : (Math.max(1, body.hp) + worst - 1) / worst;
        int turns = (actions - 1) * Delays.of(Delays.TURN, stats) / Delays.TURN + 1;
        return new Forecast(
                AttackOdds.blows(now, body, AttackProfile.of(now, body), monster),
                its,
                turns,
                talents,
                spellsAgainst(monster));
    }

    private List<Forecast.Menace> spellsAgainst(Actor monster) {
        return now.hero.spells.keySet().stream()
                .map(id -> menace(now.hero.body, now.catalogue.talent(id), monster))
                .filter(menace -> menace.odds().meanDamage() > 0)
                .toList();
    }

    GhostView ghostView(Encounter encounter) {
        return new GhostView(
                now.dead.departed(encounter),
                now.dead.ghost(encounter).adjective(),
                encounter.studied,
                encounter.place,
                encounter.standing,
                WishTerms.of(now, encounter).orElse(null),
                now.dead.levelsLeft(encounter),
                encounter.offers > 0);
    }

    List<StatusView> statuses(Actor actor) {
        List<StatusView> views = new ArrayList<>();
        actor.statuses()
                .forEach((id, affliction) ->
                        views.add(new StatusView(now.catalogue.statuses().get(id), affliction.turns())));
        return views;
    }

    private Forecast.Menace menace(Actor user, Talent talent, Actor foe) {
        PowerUse use = PowerUse.of(now, user, talent);
        boolean reachesFoe =
                use.power().shape() != Power.Shape.SELF && use.power().affects() != Power.Affects.ALLIES;
        return new Forecast.Menace(
                talent,
                use.potency(),
                reachesFoe ? AttackOdds.of(now, user, use, foe) : new Preview.Odds(foe.id, 100, 0, 0, null, false));
    }

    private MonsterView view(Actor monster) {
        MonsterKind kind = knownKind(monster);
        return new MonsterView(
                monster.id,
                monster.pos,
                kind.name(),
                kind,
                monster.hp,
                now.maxHp(monster),
                now.stats(monster),
                statuses(monster),
                now.has(monster, Stat.AFRAID) ? MonsterView.Activity.FLEEING : monster.activity,
                now.isOnHerosSide(monster),
                monster.isSummoned(),
                now.level().separates(now.hero.body.pos, monster.pos),
                now.dead.of(monster).map(this::ghostView).orElse(null),
                windUp(monster));
    }

    private MonsterView.@Nullable WindUp windUp(Actor monster) {
        Actor.WindUp windUp = monster.windUp;
        return windUp == null
                ? null
                : new MonsterView.WindUp(
                        now.catalogue.talent(windUp.talent()),
                        WindUps.area(now, windUp).stream()
                                .filter(now.level().memory::knows)
                                .toList(),
                        WindUps.toInterrupt(now, monster, windUp));
    }

    /** A ghost's spells, moves, regrets and brand stay hidden until it uses them, or its morgue is read. */
    private MonsterKind knownKind(Actor monster) {
        MonsterKind kind = now.kind(monster);
        return now.dead
                .of(monster)
                .filter(encounter -> monster.kind.equals(GhostBody.KIND) && !encounter.studied)
                .map(encounter -> GhostBody.asKnown(kind, encounter.shown))
                .orElseGet(() -> monster.pack == null
                        ? kind
                        : kind.withSecrets(
                                kind.attacks(),
                                kind.talents(),
                                monster.bonesId == null ? List.of() : Kit.unspent(now, monster),
                                kind.triggers()));
    }
}
