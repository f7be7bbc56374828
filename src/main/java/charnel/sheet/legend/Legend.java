package charnel.sheet.legend;

import charnel.text.Wrap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A story under a title. */
public record Legend(String title, List<String> paragraphs) {
    private static final int WIDTH = 79;

    /** Leaves out a part with nothing to say. */
    static Legend of(String title, Stream<Prose> parts) {
        return new Legend(
                title,
                parts.map(Prose::text).filter(paragraph -> !paragraph.isEmpty()).toList());
    }

    /** Wrapped for a terminal. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(Wrap.lines(title, WIDTH));
        for (String paragraph : paragraphs) {
            lines.add("");
            lines.addAll(Wrap.lines(paragraph, WIDTH));
        }
        return lines;
    }
}
