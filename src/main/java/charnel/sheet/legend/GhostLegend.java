package charnel.sheet.legend;

import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.ghost.Renown;
import charnel.protocol.Dossier;
import java.util.stream.Stream;

/** The story of one of the dead: life, death, afterlife and line. */
public final class GhostLegend {
    private GhostLegend() {}

    public static Legend of(Dossier dossier, Catalogue catalogue) {
        Departed departed = dossier.departed();
        LifeStory life = new LifeStory(dossier, catalogue);
        Afterlife afterlife = new Afterlife(dossier, catalogue);
        return Legend.of(
                "The legend of " + Renown.of(departed, catalogue).titled(departed.name()),
                Stream.of(
                        life.life(),
                        life.end(),
                        afterlife.ghost(),
                        afterlife.deeds(),
                        new LineStory(dossier, catalogue).line()));
    }
}
