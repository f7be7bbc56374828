package charnel.engine.rules;

import charnel.content.ItemKind;
import charnel.engine.measure.GameState;
import charnel.engine.measure.ItemNames;
import charnel.engine.world.Item;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import java.util.List;

/** What the hero learns about items and spells. */
public final class Identification {
    private Identification() {}

    /** Learns what a disguised kind is, and gives whether that is news. */
    public static boolean discover(GameState now, ItemKind kind) {
        return !ItemNames.knowsKind(now, kind) && now.hero.discoveries.add(kind.id());
    }

    /** Learns all about a carried item. */
    public static Item identify(GameState now, char letter) {
        Item item = now.hero.pack.get(letter).identified();
        now.hero.pack.replace(letter, item);
        discover(now, now.kind(item));
        return item;
    }

    public static void addToLibrary(PlayContext play, List<String> spells) {
        List<String> fresh = play.hero.addToLibrary(spells);
        List<String> names = fresh.stream()
                .map(spell -> play.catalogue.spells().get(spell).name())
                .toList();
        play.log.say(
                fresh.isEmpty() ? Tone.PLAIN : Tone.GOOD,
                fresh.isEmpty()
                        ? "There is nothing in it that your library lacks."
                        : "Your library gains " + English.list(names) + ".");
    }
}
