package charnel.engine.haunting;

import charnel.bones.Deathplace;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Vault;
import charnel.engine.world.World;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Records the hero's floor in the form that bones store. */
public final class LevelRecord {
    private static final int HAUNTS_KEPT = 5;
    private static final int HAUNTS_APART = 4;

    private LevelRecord() {}

    /** No ghost is copied, nor what it still owns: only where its remains lie, so that it can come along as a companion. */
    public static Deathplace of(World world, Function<Item, String> names) {
        Level level = world.level();
        List<Deathplace.Creature> monsters = level.monsters().stream()
                .filter(monster -> monster.isAlive() && monster.bonesId == null && !monster.isSummoned())
                .map(monster -> new Deathplace.Creature(
                        monster.kind, monster.pos.x(), monster.pos.y(), monster.hp, monster.killer))
                .toList();
        return new Deathplace(
                level.ground.rows(),
                spot(world.hero.body.pos),
                lingered(level),
                monsters,
                items(level, names),
                features(world),
                enclosure(level.vault));
    }

    private static List<Deathplace.Lying> items(Level level, Function<Item, String> names) {
        List<Deathplace.Lying> items = new ArrayList<>();
        for (Pos pos : level.items.positions()) {
            for (Item item : level.items.at(pos)) {
                if (item.origin() == null) {
                    items.add(
                            new Deathplace.Lying(pos.x(), pos.y(), Belongings.record(item, names.apply(item), false)));
                }
            }
        }
        return items;
    }

    private static List<Deathplace.Fixture> features(World world) {
        List<Deathplace.Fixture> features = new ArrayList<>();
        world.level()
                .subjects
                .forEach((pos, subject) -> features.add(new Deathplace.Fixture(pos.x(), pos.y(), subject)));
        for (Encounter encounter : world.encounters.values()) {
            if (encounter.place.equals(world.place) && encounter.isUnrested()) {
                features.add(new Deathplace.Fixture(encounter.remains.x(), encounter.remains.y(), encounter.bonesId));
            }
        }
        return features;
    }

    /** The most trodden tiles, no two of them close together. */
    private static List<Deathplace.Spot> lingered(Level level) {
        List<Map.Entry<Pos, Integer>> trodden = new ArrayList<>(level.memory.trodden.entrySet());
        trodden.sort(Map.Entry.<Pos, Integer>comparingByValue().reversed());
        List<Pos> kept = new ArrayList<>();
        for (Map.Entry<Pos, Integer> entry : trodden) {
            if (kept.size() < HAUNTS_KEPT
                    && kept.stream().allMatch(pos -> pos.distanceTo(entry.getKey()) >= HAUNTS_APART)) {
                kept.add(entry.getKey());
            }
        }
        return kept.stream().map(LevelRecord::spot).toList();
    }

    private static Deathplace.@Nullable Enclosure enclosure(@Nullable Vault vault) {
        if (vault == null) {
            return null;
        }
        Pos landing = vault.landing;
        return new Deathplace.Enclosure(
                vault.layout,
                vault.inside.stream().map(LevelRecord::spot).toList(),
                spot(vault.gate),
                landing == null ? null : spot(landing),
                vault.opened);
    }

    private static Deathplace.Spot spot(Pos pos) {
        return new Deathplace.Spot(pos.x(), pos.y());
    }
}
