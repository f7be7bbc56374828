package charnel.sheet;

import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import charnel.ghost.Ghost;
import charnel.grid.Pos;
import charnel.protocol.FloorView;
import charnel.protocol.HeroView;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import charnel.text.English;
import charnel.text.Wrap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** The parts of a dump that tell where the hero went and what they did there. */
record JourneyDump(View view) {
    private static final int KEY_REACH = 8;

    List<String> places() {
        Table table = new Table("<><");
        for (Branch branch : view.catalogue().branches().all()) {
            List<FloorView> visited = view.floors().stream()
                    .filter(floor -> floor.place().branch().equals(branch.id()))
                    .toList();
            if (!visited.isEmpty()) {
                table.row(branch.name(), visited.size() + "/" + branch.floors(), sights(visited));
            }
        }
        return new PlainPage().table(table).lines();
    }

    List<String> map() {
        FloorView floor = view.floor();
        MapSketch sketch = new MapSketch(IntStream.range(0, floor.size().height())
                .mapToObj(y -> row(floor, y))
                .toList());
        for (Pos pile : floor.piles()) {
            floor.items(pile).stream()
                    .findFirst()
                    .ifPresent(top -> sketch.mark(pile, top.category().glyph(), top.name()));
        }
        view.monsters()
                .forEach(monster -> sketch.mark(monster.pos(), monster.kind().glyph(), monster.name()));
        view.haunts().forEach(haunt -> sketch.mark(haunt.pos(), Ghost.GLYPH, haunt.name()));
        Pos hero = view.hero().pos();
        sketch.mark(hero, HeroView.GLYPH, view.hero().name());
        return sketch.withKeyBelow(hero, KEY_REACH);
    }

    List<String> kills() {
        Map<String, Integer> kills = view.chronicle().kills();
        if (kills.isEmpty()) {
            return new PlainPage().indented("None.").lines();
        }
        List<String> entries = kills.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(kill -> Wrap.padLeft(kill.getValue().toString(), 4) + " "
                        + (kill.getValue() == 1 ? kill.getKey() : English.plural(kill.getKey())))
                .toList();
        int total = kills.values().stream().mapToInt(Integer::intValue).sum();
        return new PlainPage()
                .columns(entries)
                .blank()
                .indented(Wrap.padLeft(Integer.toString(total), 4) + " in all")
                .lines();
    }

    List<String> notes() {
        Table table = new Table("><<").row("Turn", "Place", "Note");
        view.chronicle().notes().forEach(note -> table.row(note.turn(), note.place(), note.text()));
        return new PlainPage().table(table).lines();
    }

    /** The altars and shops that were found. */
    private static String sights(List<FloorView> floors) {
        StringJoiner sights = new StringJoiner(", ");
        for (FloorView floor : floors) {
            floor.landmarks().stream()
                    .filter(landmark -> landmark.kind() == Landmark.Kind.ALTAR || landmark.kind() == Landmark.Kind.SHOP)
                    .forEach(landmark -> sights.add(landmark.name()
                            + (floor.place().floor() == Place.ONLY_FLOOR ? "" : " (" + floor.place() + ")")));
        }
        return sights.toString();
    }

    private static String row(FloorView floor, int y) {
        char[] row = new char[floor.size().width()];
        for (int x = 0; x < row.length; x++) {
            row[x] = floor.terrain(new Pos(x, y)).glyph();
        }
        return new String(row);
    }
}
