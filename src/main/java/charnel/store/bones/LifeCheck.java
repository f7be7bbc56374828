package charnel.store.bones;

import static charnel.store.bones.BonesCheck.LONGEST_NAME;
import static charnel.store.json.Bounds.between;
import static charnel.store.json.Bounds.each;
import static charnel.store.json.Bounds.length;
import static charnel.store.json.Bounds.noLonger;
import static charnel.store.json.Bounds.range;
import static charnel.store.json.Bounds.require;
import static charnel.store.json.Bounds.within;

import charnel.bones.HistoryEntry;
import charnel.bones.Inherited;
import charnel.bones.Life;
import charnel.content.creature.God;
import charnel.content.dead.Bequest;
import charnel.store.json.FieldError;

/** Checks what is recorded of a life and an afterlife, in whichever file. Each check throws a {@link FieldError}. */
public final class LifeCheck {
    private static final int MOST_OF_A_HABIT = 10_000_000;

    private LifeCheck() {}

    static void life(Life life) {
        within("stars", life.stars(), stars -> between(stars, 0, God.STARS.size()));
        each("habits", life.habits(), BonesCheck.MOST_ENTRIES, (habit, count) -> {
            noLonger(habit, LONGEST_NAME);
            between(count, 0, MOST_OF_A_HABIT);
        });
        within("slayer", life.slayer(), slayer -> {
            length("monster", slayer.monster(), LONGEST_NAME);
            within("bones", slayer.bones(), BonesCheck::id);
            range("hpPercent", slayer.hpPercent(), 0, 100);
        });
        each("bequests", life.bequests(), Bequest.MOST_HELD, LifeCheck::inherited);
    }

    public static void inherited(Inherited held) {
        length("bequest", held.bequest(), LONGEST_NAME);
        length("burden", held.burden(), LONGEST_NAME);
        length("from", held.from(), LONGEST_NAME);
        length("spell", held.spell(), LONGEST_NAME);
        length("item", held.item(), LONGEST_NAME);
        length("brand", held.brand(), LONGEST_NAME);
        each("line", held.line(), Inherited.LONGEST_LINE, name -> noLonger(name, LONGEST_NAME));
        require("line", held.line().stream().noneMatch(String::isBlank), "has a blank name");
    }

    public static void entry(HistoryEntry entry) {
        length("text", entry.text(), BonesCheck.LONGEST_TEXT);
        length("at", entry.at(), LONGEST_NAME);
        length("hero", entry.hero(), LONGEST_NAME);
        length("thing", entry.thing(), LONGEST_NAME);
    }
}
