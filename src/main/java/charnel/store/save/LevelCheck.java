package charnel.store.save;

import static charnel.store.json.Bounds.each;
import static charnel.store.json.Bounds.known;
import static charnel.store.json.Bounds.range;
import static charnel.store.json.Bounds.require;
import static charnel.store.json.Bounds.within;

import charnel.content.Catalogue;
import charnel.content.basic.Slot;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Pack;
import charnel.engine.world.Piles;
import charnel.engine.world.World;
import charnel.ghost.GhostBody;
import charnel.grid.Pos;
import charnel.protocol.Waypoint;
import charnel.store.bones.BonesCheck;
import charnel.store.json.Bounds;
import charnel.store.json.FieldError;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The part of a {@link WorldCheck} that covers one floor, and whoever and whatever is on it. */
record LevelCheck(Catalogue catalogue, World world, Level level) {
    static final int MANY = 100_000;
    private static final int MOST_DISTINGUISHED = 10_000;

    void check() {
        require("memory", level.memory.ground.size().equals(level.size()), "is not the size of its floor");
        each("monsters", level.monsters(), MANY, monster -> {
            wasMet(monster.bonesId, world);
            if (monster.bonesId == null || !monster.kind.equals(GhostBody.KIND)) {
                within("kind", monster.kind, known(catalogue.monsters(), "monster"));
            }
            actor(monster);
        });
        within("items", level.items, this::piles);
        within("memory", level.memory, memory -> within("items", memory.items, this::piles));
        onMap("shops", level.shops, shop -> {
            each("wares", shop.wares(), MANY, this::item);
            each(
                    "listed",
                    shop.listed(),
                    MANY,
                    one -> range("index", one.index(), 0, shop.wares().size() - 1));
        });
        within(
                "memory",
                level.memory,
                memory -> each("waypoints", memory.waypoints, MANY, waypoint -> {
                    range("digit", waypoint.digit(), 0, Waypoint.LAST_DIGIT);
                    within("pos", waypoint.pos(), this::onMap);
                }));
        onMap("clouds", level.clouds, puff -> {
            within("cloud", puff.cloud(), known(catalogue.clouds(), "cloud"));
            wasMet(puff.bonesId(), world);
            within("author", puff.author(), author -> wasMet(author.bonesId(), world));
        });
        onMap("stains", level.stains, BonesCheck::id);
        onMap("corpses", level.corpses, known(catalogue.monsters(), "monster"));
        each("subjects", level.subjects, MANY, (pos, subject) -> {
            switch (level.ground.at(pos)) {
                case ALTAR -> known(catalogue.gods(), "god").accept(subject);
                case TRAP -> known(catalogue.traps(), "trap").accept(subject);
                default -> onMap(pos);
            }
        });
    }

    void actor(Actor actor) {
        within("pos", actor.pos, this::onMap);
        within("goal", actor.goal, this::onMap);
        range("readyAt", actor.readyAt, 0, Integer.MAX_VALUE);
        range("stage", actor.stage, 0, MANY);
        each("statuses", actor.statuses(), MANY, (id, affliction) -> {
            known(catalogue.statuses(), "status").accept(id);
            wasMet(affliction.bonesId(), world);
            within("author", affliction.author(), author -> wasMet(author.bonesId(), world));
        });
        within("caller", actor.caller, author -> wasMet(author.bonesId(), world));
        within("pack", actor.pack, this::pack);
        within("order", actor.order, order -> within("post", order.post(), this::onMap));
        within("windUp", actor.windUp, windUp -> {
            within("target", windUp.target(), this::onMap);
            within("from", windUp.from(), this::onMap);
        });
        within("distinction", actor.distinction, distinction -> {
            range("level", distinction.level(), 0, MOST_DISTINGUISHED);
            range("hpPercent", distinction.hpPercent(), 1, MOST_DISTINGUISHED);
        });
    }

    void pack(Pack pack) {
        within(
                "items",
                pack.letters(),
                letters -> letters.forEach(letter -> within(letter, pack.get(letter), this::item)));
        for (Slot slot : Slot.values()) {
            require("equipped", pack.letters().containsAll(pack.lettersIn(slot)), "names an item that is not carried");
        }
    }

    private void piles(Piles piles) {
        within(
                "piles",
                piles.positions(),
                positions -> positions.forEach(pos -> {
                    onMap(pos);
                    each(pos.x() + "," + pos.y(), piles.at(pos), MANY, this::item);
                }));
    }

    private void item(Item item) {
        within("kind", item.kind(), known(catalogue.items(), "item"));
        within("brand", item.brand(), known(catalogue.brands(), "brand"));
        range("count", item.count(), 1, Integer.MAX_VALUE);
        Bounds.length("inscription", item.inscription(), BonesCheck.LONGEST_NAME);
    }

    private <T> void onMap(String key, Map<Pos, T> things, Consumer<T> check) {
        each(key, things, MANY, (pos, thing) -> {
            onMap(pos);
            check.accept(thing);
        });
    }

    void onMap(Pos pos) {
        if (!level.size().contains(pos)) {
            throw new FieldError("is off the map");
        }
    }

    static void wasMet(@Nullable String bonesId, World world) {
        require("bonesId", bonesId == null || world.encounters.containsKey(bonesId), "is not among the encounters");
    }
}
