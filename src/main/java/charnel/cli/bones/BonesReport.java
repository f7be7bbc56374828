package charnel.cli.bones;

import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Nature;
import charnel.bones.Origin;
import charnel.content.Catalogue;
import charnel.content.dead.Bequest;
import charnel.content.dead.Style;
import charnel.ghost.Adjective;
import charnel.ghost.Ghost;
import charnel.ghost.GhostFactory;
import charnel.ghost.Manner;
import charnel.ghost.Renown;
import charnel.ghost.Temperament;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JSON report of one dead hero. */
record BonesReport(
        String id,
        Path file,
        String place,
        String name,
        String species,
        String background,
        String killer,
        String player,
        String diedAt,
        @Nullable StoreArea area,
        boolean won,
        boolean wizard,
        boolean bot,
        @Nullable String dump,
        @Nullable Origin origin,
        Figures ghost,
        @Nullable Detail detail) {
    /** The ghost's numbers. */
    record Figures(
            Adjective adjective,
            int hitDice,
            int maxHp,
            int ac,
            int ev,
            int speed,
            int damage,
            @Nullable String brand,
            DeadHero.Resists resists,
            boolean seesInvisible,
            List<String> spells,
            Ghost.@Nullable Breath breath,
            Temperament temperament) {}

    /** What {@code bones show} adds. */
    record Detail(
            DeadHero hero,
            Nature nature,
            Ghost.Working working,
            List<Belonging> belongings,
            List<HistoryEntry> history,
            boolean mayReturn,
            List<String> companions,
            MannerReport manner,
            @Nullable WishReport wish,
            List<BequestReport> bequests,
            Renown renown) {}

    record MannerReport(Style style, List<String> moves, List<String> regrets) {}

    record WishReport(String kind, String text) {}

    record BequestReport(String id, Bequest.Kind kind, String burden) {}

    static BonesReport of(StoredBones stored, Catalogue catalogue, boolean detailed) {
        Bones bones = stored.bones();
        DeadHero hero = bones.hero();
        Ghost ghost = new GhostFactory(catalogue).withoutManner(stored.departed());
        Figures figures = new Figures(
                ghost.adjective(),
                ghost.hitDice(),
                ghost.maxHp(),
                ghost.ac(),
                ghost.ev(),
                Ghost.SPEED,
                ghost.damage(),
                ghost.brand(),
                ghost.resists(),
                ghost.seesInvisible(),
                ghost.spells(),
                ghost.breath(),
                ghost.temperament());
        return new BonesReport(
                bones.id(),
                stored.file(),
                bones.place(),
                hero.name(),
                hero.species(),
                hero.background(),
                bones.killer(),
                bones.player(),
                bones.diedAt(),
                stored.area(),
                bones.won(),
                bones.wizard(),
                bones.bot(),
                bones.dump(),
                bones.origin(),
                figures,
                detailed ? detail(stored.departed(), catalogue) : null);
    }

    private static Detail detail(Departed departed, Catalogue catalogue) {
        Bones bones = departed.bones();
        GhostFactory factory = new GhostFactory(catalogue);
        Ghost ghost = factory.build(departed);
        Manner manner = ghost.manner();
        return new Detail(
                bones.hero(),
                bones.nature(),
                ghost.working(),
                bones.belongings(),
                departed.history(),
                bones.mayReturn(),
                bones.companions(),
                new MannerReport(manner.style(), manner.moves(), manner.regretIds()),
                factory.wish(bones)
                        .map(wish -> new WishReport(wish.kind().id(), wish.text()))
                        .orElse(null),
                factory.bequests(bones, ghost).stream()
                        .map(offer -> new BequestReport(
                                offer.bequest(),
                                catalogue.bequests().get(offer.bequest()).kind(),
                                offer.burden()))
                        .toList(),
                Renown.of(departed, catalogue));
    }
}
