package charnel.engine.haunting;

import charnel.TestContent;
import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Deathplace;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Nature;
import charnel.content.basic.ItemCategory;
import charnel.engine.world.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Bones for a test, plain but for what it sets. */
final class Draft {
    private final String id;
    private final String place;
    private final List<HistoryEntry> history = new ArrayList<>();
    private final List<Belonging> belongings = new ArrayList<>();
    private List<String> companions = List.of();
    private @Nullable Deathplace level;
    private int xl = 5;
    private boolean won;
    private boolean wizard;
    private boolean stranger;
    private boolean mayReturn = true;

    Draft(String id, String place) {
        this.id = id;
        this.place = place;
    }

    Draft xl(int value) {
        xl = value;
        return this;
    }

    Draft won() {
        won = true;
        return this;
    }

    Draft wizard() {
        wizard = true;
        return this;
    }

    Draft stranger() {
        stranger = true;
        return this;
    }

    Draft failedFloorRoll() {
        mayReturn = false;
        return this;
    }

    Draft on(Deathplace value) {
        level = value;
        return this;
    }

    Draft beside(String... ids) {
        companions = List.of(ids);
        return this;
    }

    Draft since(HistoryEntry.Kind kind) {
        history.add(HistoryEntry.of(kind, ""));
        return this;
    }

    Draft robbedOf(int index) {
        history.add(new HistoryEntry(HistoryEntry.Kind.TAKEN, "", "", "", index));
        return this;
    }

    Draft carrying(Belonging belonging) {
        belongings.add(belonging);
        return this;
    }

    Draft carrying(ItemCategory category, int count) {
        TestContent.CATALOGUE.items().all().stream()
                .filter(kind -> kind.category() == category)
                .limit(count)
                .forEach(kind -> carrying(Belongings.record(Item.of(kind, 1), kind.name(), false)));
        return this;
    }

    Bones bones() {
        DeadHero hero = new DeadHero(
                id,
                "human",
                "fighter",
                xl,
                9 * xl,
                5,
                10,
                12,
                DeadHero.Resists.NONE,
                false,
                Map.of(),
                null,
                List.of(),
                null);
        return new Bones(
                Bones.FORMAT,
                id,
                id.hashCode(),
                "",
                place,
                "local",
                "a rat",
                hero,
                Nature.PLAIN,
                100,
                won,
                wizard,
                false,
                mayReturn,
                belongings,
                companions,
                null,
                List.of(),
                level);
    }

    Departed dead() {
        return new Departed(bones(), history, stranger);
    }
}
