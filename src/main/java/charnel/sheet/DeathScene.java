package charnel.sheet;

import charnel.bones.Bones;
import charnel.bones.Deathplace;
import charnel.content.Catalogue;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.HeroView;
import java.util.List;

/** The ground around a death, drawn from the bones. */
final class DeathScene {
    private static final Size WINDOW = new Size(41, 17);

    private DeathScene() {}

    static List<String> lines(Bones bones, Catalogue catalogue) {
        Deathplace level = bones.level();
        if (level == null) {
            return List.of();
        }
        MapSketch sketch = new MapSketch(level.rows());
        for (Deathplace.Lying lying : level.items()) {
            catalogue
                    .items()
                    .find(lying.item().item())
                    .ifPresent(kind -> sketch.mark(
                            new Pos(lying.x(), lying.y()),
                            kind.category().glyph(),
                            lying.item().name()));
        }
        for (Deathplace.Creature creature : level.monsters()) {
            catalogue
                    .monsters()
                    .find(creature.monster())
                    .ifPresent(kind -> sketch.mark(
                            new Pos(creature.x(), creature.y()),
                            kind.glyph(),
                            kind.name() + (creature.killer() ? ", the killer" : "")));
        }
        Pos fell = new Pos(level.fell().x(), level.fell().y());
        sketch.mark(fell, HeroView.GLYPH, bones.hero().name());
        return sketch.withKeyBeside(fell, WINDOW);
    }
}
