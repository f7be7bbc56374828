package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.content.floor.Drawing;
import charnel.content.floor.Mark;
import charnel.engine.world.Level;
import charnel.engine.world.TerrainGrid;
import charnel.engine.world.Vault;
import charnel.grid.Pos;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a floor's ghost vault stands. The floor is built around a block of rock, and the vault is raised in it last,
 * so nothing else can depend on whether there were ghosts to put in it.
 */
public final class VaultSite {
    private static final int ARTEFACT_PERCENT_PER_MENACE = 3;
    private final Drawing drawing;
    private final Set<Pos> inside;
    private final Pos gate;
    private final @Nullable Pos landing;

    VaultSite(Drawing drawing) {
        this.drawing = drawing;
        this.inside = drawing.inside();
        List<Pos> ways =
                drawing.find(mark -> mark.ground() == Terrain.RUNED_DOOR || mark.ground() == Terrain.TRANSPORTER);
        this.gate =
                ways.stream().filter(pos -> !inside.contains(pos)).findFirst().orElseThrow();
        this.landing = ways.stream().filter(inside::contains).findFirst().orElse(null);
    }

    /** How many ghosts the layout would have drawn from the pool, apart from companions. */
    public int ghostsWanted() {
        return drawing.find(mark -> mark.occupant() == Mark.Occupant.GHOST).size();
    }

    public List<Pos> ghostPlaces() {
        return drawing.ghostPlaces();
    }

    void wallUp(TerrainGrid ground) {
        ground.set(gate, Terrain.WALL);
        for (Pos pos : inside) {
            for (Pos near : pos.square(1)) {
                ground.set(near, Terrain.WALL);
            }
        }
    }

    /** Builds the vault with its guards and loot, for ghosts of these experience levels. */
    public void raise(FloorSpec floor, Level level, List<Integer> ghostLevels) {
        raiseEmpty(level);
        Rng rng = floor.rng("vault contents");
        drawing.find(mark -> mark.ground() == Terrain.TRAP)
                .forEach(pos -> FeaturePlacer.setTrap(floor, level, pos, rng));
        MonsterPlacer monsterPlacer = new MonsterPlacer(floor, level, rng);
        int outsiders = level.monsters().size();
        drawing.marks().forEach(monsterPlacer::post);
        int menace = menace(floor.danger(), ghostLevels, level.monsters().size() - outsiders);
        Loot loot = new Loot(floor.catalogue(), floor.danger() + menace, rng);
        drawing.marks().forEach((pos, mark) -> loot.forMark(mark).ifPresent(item -> level.items.add(pos, item)));
        List<Pos> hoard = drawing.find(mark -> mark.prize() != null);
        for (int ghost = 1; ghost < ghostLevels.size(); ghost++) {
            loot.fine().ifPresent(item -> level.items.add(rng.pick(hoard), item));
        }
        if (rng.percent(floor.danger() + ARTEFACT_PERCENT_PER_MENACE * menace)) {
            loot.artefact().ifPresent(item -> level.items.add(rng.pick(hoard), item));
        }
    }

    void raiseEmpty(Level level) {
        drawing.marks().forEach((pos, mark) -> level.ground.set(pos, mark.ground()));
        level.vault = new Vault(drawing.layout().id(), List.copyOf(inside), gate, landing);
    }

    /** What the occupants add to the danger of the floor: each for being there, and a ghost for each level too many. */
    private static int menace(int danger, List<Integer> ghostLevels, int guards) {
        int menace = guards / 2;
        for (int xl : ghostLevels) {
            menace += 2 + Math.max(0, xl - danger);
        }
        return menace;
    }
}
