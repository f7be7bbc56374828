package charnel.engine.wish;

import charnel.bones.Awaited;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.Life;
import charnel.chance.Rng;
import charnel.content.basic.Place;
import charnel.content.basic.Stats;
import charnel.content.creature.MonsterKind;
import charnel.content.dead.WishKind;
import charnel.engine.dungeon.AtlasMaker;
import charnel.engine.haunting.Belongings;
import charnel.engine.haunting.Originals;
import charnel.engine.haunting.ReturnedFloor;
import charnel.engine.measure.Kit;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.WishOutcomes;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.engine.world.WishProgress;
import charnel.ghost.Facts;
import charnel.ghost.Ghost;
import charnel.ghost.Killer;
import charnel.grid.Direction;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.MonsterView.Activity;
import charnel.protocol.Report.Tone;
import charnel.text.Ids;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The wish to be avenged. The killer is set down on the floor when the wish is taken up, so no hero meets it unasked. */
final class Vengeance {
    private Vengeance() {}

    static boolean canBeMet(PlayContext play, Encounter encounter) {
        Killer killer = Killer.of(play.dead.departed(encounter).bones(), play.catalogue);
        MonsterKind kind = killer.kind();
        return play.world.journal.avenged.contains(encounter.bonesId)
                || onThisFloor(play, encounter).isPresent()
                || nemesis(play, encounter).isPresent()
                || (kind != null && killer.canBePlaced() && (!kind.unique() || isUnmet(play, kind)));
    }

    /** Whether the killer is a ghost that was laid to rest without being beaten. */
    static boolean isTooLate(PlayContext play, Encounter encounter) {
        Life.Slayer slayer = play.dead.departed(encounter).bones().lived().slayer();
        Encounter killer = slayer == null ? null : play.world.encounters.get(slayer.bones());
        return killer != null && killer.standing == Standing.AT_REST;
    }

    static void begin(PlayContext play, Encounter encounter, WishProgress wish, WishKind kind) {
        Optional<Actor> found = onThisFloor(play, encounter)
                .or(() -> nemesis(play, encounter).flatMap(ghost -> raise(play, ghost)))
                .or(() -> spawn(play, encounter, wish));
        found.ifPresent(killer -> {
            if (killer.bonesId == null) {
                distinguish(play, encounter, kind, killer);
            }
            killer.activity = Activity.HUNTING;
            killer.goal = play.hero.body.pos;
            String side = killer.pos.equals(play.hero.body.pos)
                    ? ""
                    : " to the " + Ids.of(Direction.bearing(play.hero.body.pos, killer.pos));
            play.log.say(
                    Tone.DANGER,
                    "Somewhere" + side + ", " + play.kind(killer).name() + " lifts its head, and starts towards you.");
        });
    }

    /** The killer never loses the trail, so the hero need not search the floor for it. */
    static void keepComing(PlayContext play, Encounter encounter) {
        onThisFloor(play, encounter)
                .filter(killer -> killer.activity == Activity.WANDERING || killer.activity == Activity.HUNTING)
                .ifPresent(killer -> {
                    killer.activity = Activity.HUNTING;
                    killer.goal = play.hero.body.pos;
                });
    }

    private static Optional<Actor> onThisFloor(PlayContext play, Encounter encounter) {
        Bones bones = play.dead.departed(encounter).bones();
        return play.level().monsters().stream()
                .filter(monster -> !monster.ally && WishOutcomes.isKillerOf(play, monster, bones))
                .findFirst();
    }

    /** The ghost that killed an awaited one, unless this game has it somewhere else. */
    private static Optional<Departed> nemesis(PlayContext play, Encounter encounter) {
        List<Awaited> awaited = play.world.awaited();
        return awaited.stream()
                .filter(one -> one.departed().id().equals(encounter.bonesId))
                .flatMap(one -> Stream.ofNullable(one.nemesis()))
                .filter(ghost -> !play.world.encounters.containsKey(ghost.id())
                        && awaited.stream().noneMatch(one -> one.departed().id().equals(ghost.id())))
                .findFirst();
    }

    private static boolean isUnmet(PlayContext play, MonsterKind unique) {
        Place home = play.world.atlas.uniques().get(unique.id());
        return AtlasMaker.roams(play.catalogue, unique)
                && (home == null || !play.world.levels.containsKey(home))
                && !ReturnedFloor.killersMet(play.world).contains(unique.id());
    }

    private static Optional<Actor> raise(PlayContext play, Departed nemesis) {
        return Pursuers.lair(play, play.hero.body.pos, Stats.NONE).flatMap(tile -> {
            Encounter encounter = new Encounter(nemesis.id(), play.world.place, tile, Standing.WAITING);
            play.world.encounters.put(nemesis.id(), encounter);
            GhostRising.callOut(play, encounter);
            return play.dead.walking(encounter);
        });
    }

    private static Optional<Actor> spawn(PlayContext play, Encounter encounter, WishProgress wish) {
        return Optional.ofNullable(Killer.of(play.dead.departed(encounter).bones(), play.catalogue)
                        .kind())
                .flatMap(kind -> Pursuers.lair(play, play.hero.body.pos, kind.stats())
                        .map(tile -> {
                            wish.quarry = kind.id();
                            return Placement.bring(play, Actor.of(kind, tile));
                        }));
    }

    /** Names it for the deed, makes it a match for its victim, and gives it something of theirs to use. */
    private static void distinguish(PlayContext play, Encounter encounter, WishKind kind, Actor killer) {
        Departed victim = play.dead.departed(encounter);
        Ghost ghost = play.dead.ghost(encounter);
        MonsterKind plain = play.kind(killer);
        String deed = Facts.of(victim, play.catalogue)
                .fill(Rng.stream(victim.bones().seed(), "title").pick(kind.titles()))
                .orElse(plain.name());
        Pack pack = Kit.pack(play, killer);
        ghost.manner().regretIds().stream()
                .limit(1)
                .map(id -> Item.of(play.catalogue.items().get(id), 1))
                .forEach(trophy -> pack.add(pack.letterFor(trophy, false).orElseThrow(), trophy));
        Belongings.finest(play.catalogue, victim).stream()
                .filter(item -> play.kind(item).category().isEquipment() && !play.dead.isLaidOut(encounter))
                .filter(Originals.admitted(play.catalogue, play.world))
                .limit(1)
                .forEach(trophy -> pack.add(pack.letterFor(trophy, false).orElseThrow(), trophy.withCurse(false)));
        killer.distinction =
                Actor.Distinction.ofKiller(plain.unique() ? plain.name() : deed, ghost.hitDice(), encounter.bonesId);
        killer.profile = null;
        killer.hp = play.maxHp(killer);
    }
}
