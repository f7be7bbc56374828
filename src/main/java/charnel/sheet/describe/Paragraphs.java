package charnel.sheet.describe;

import charnel.chance.Dice;
import charnel.content.basic.Definition;
import charnel.text.English;
import java.util.ArrayList;
import java.util.List;

/** Lines gathered into paragraphs, with one blank line between paragraphs and none for an empty one. */
final class Paragraphs {
    private final List<String> lines = new ArrayList<>();
    private boolean breakDue;

    /** Opens with a definition's own description, as a paragraph to itself. */
    static Paragraphs about(Definition subject) {
        return new Paragraphs().line(subject.description()).paragraph();
    }

    Paragraphs paragraph() {
        breakDue = !lines.isEmpty();
        return this;
    }

    Paragraphs line(String line) {
        if (line.isEmpty()) {
            return paragraph();
        }
        if (breakDue) {
            lines.add("");
            breakDue = false;
        }
        lines.add(line);
        return this;
    }

    Paragraphs lines(List<String> more) {
        more.forEach(this::line);
        return this;
    }

    Paragraphs lineIf(boolean wanted, String line) {
        return wanted ? line(line) : this;
    }

    /** "Label: a, b, c.", or nothing when there are no items. */
    Paragraphs list(String label, List<String> items) {
        return lineIf(!items.isEmpty(), label + ": " + String.join(", ", items) + ".");
    }

    List<String> done() {
        return List.copyOf(lines);
    }

    static String sentence(String phrase) {
        return English.capitalise(phrase) + ".";
    }

    /** Tenths as a decimal: 15 is "1.5", and 20 is "2". */
    static String tenths(int tenths) {
        int size = Math.abs(tenths);
        return (tenths < 0 ? "-" : "") + size / 10 + (size % 10 == 0 ? "" : "." + size % 10);
    }

    /** What dice can roll: "3-18", or "5". */
    static String span(Dice dice) {
        int least = (dice.sides() > 0 ? dice.count() : 0) + dice.bonus();
        return least == dice.max() ? Integer.toString(least) : least + "-" + dice.max();
    }

    static String turns(Dice dice) {
        return span(dice) + (dice.max() == 1 ? " turn" : " turns");
    }
}
