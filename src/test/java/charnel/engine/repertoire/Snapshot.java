package charnel.engine.repertoire;

import charnel.content.basic.Terrain;
import charnel.engine.Scene;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.grid.Pos;
import charnel.protocol.MonsterView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What a test can compare from one moment of a scene to the next. */
record Snapshot(
        Map<Integer, Body> bodies,
        List<String> rows,
        Set<String> clouds,
        List<Item> pack,
        int underfoot,
        int known,
        int mp,
        int xl) {
    record Body(String kind, Pos pos, int hp, Set<String> statuses, boolean asleep) {}

    static Snapshot of(Scene scene) {
        PlayContext play = scene.play();
        Level level = play.level();
        Map<Integer, Body> bodies = new HashMap<>();
        play.actors()
                .forEach(actor -> bodies.put(
                        actor.id,
                        new Body(
                                actor.kind,
                                actor.pos,
                                actor.hp,
                                Set.copyOf(actor.statuses().keySet()),
                                actor.activity == MonsterView.Activity.ASLEEP)));
        play.sight.refresh();
        return new Snapshot(
                bodies,
                level.ground.rows(),
                level.clouds.values().stream().map(Level.Puff::cloud).collect(Collectors.toSet()),
                play.hero.pack.letters().stream().map(play.hero.pack::get).toList(),
                level.items.at(scene.hero().pos).size(),
                level.memory.ground.find(terrain -> terrain != Terrain.UNSEEN).size(),
                play.hero.mp,
                play.hero.xl);
    }

    long tiles(Terrain terrain) {
        return String.join("", rows)
                .chars()
                .filter(glyph -> glyph == terrain.glyph())
                .count();
    }
}
