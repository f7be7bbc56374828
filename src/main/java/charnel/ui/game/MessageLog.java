package charnel.ui.game;

import charnel.content.basic.Colour;
import charnel.protocol.Report;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** The messages shown to the player. Those since the last key are "fresh", and never scroll off unseen. */
public final class MessageLog {
    private static final int KEPT = 1000;
    private static final int WIDTH = Page.WIDTH;

    private record Entry(String words, Ink ink, int times) {
        Text text() {
            return Text.of(times == 1 ? words : words + " (x" + times + ")", ink);
        }
    }

    /** The messages from one key press, with their wrapped rows cached. */
    private record Batch(List<Entry> entries, List<Text> rows) {}

    private final Deque<Batch> read = new ArrayDeque<>();
    private List<Entry> fresh = new ArrayList<>();
    private int pagedRows;
    private int heldRows;

    public void add(Report.Message message) {
        add(message.text(), ink(message.tone()));
    }

    public void add(String words, Ink ink) {
        int times = 1;
        if (endsWith(fresh, words)) {
            times += fresh.remove(fresh.size() - 1).times();
        } else if (fresh.isEmpty() && !read.isEmpty() && endsWith(read.getLast().entries(), words)) {
            List<Entry> earlier = read.removeLast().entries();
            times += earlier.remove(earlier.size() - 1).times();
            file(earlier);
        }
        fresh.add(new Entry(words, ink, times));
    }

    private static boolean endsWith(List<Entry> entries, String words) {
        return !entries.isEmpty() && entries.get(entries.size() - 1).words().equals(words);
    }

    private void file(List<Entry> entries) {
        if (!entries.isEmpty()) {
            read.addLast(new Batch(entries, rows(entries)));
        }
        if (read.size() > KEPT) {
            read.removeFirst();
        }
    }

    /** The last thing said since the last key, if anything was. */
    public Text latest() {
        return fresh.isEmpty()
                ? new Text()
                : Text.of(
                        fresh.get(fresh.size() - 1).words(),
                        fresh.get(fresh.size() - 1).ink());
    }

    /** Removes the fresh messages with this ending, when the next message makes them redundant. */
    public void retract(String ending) {
        fresh.removeIf(entry -> entry.words().endsWith(ending));
    }

    public void markRead() {
        heldRows = 0;
        pagedRows = 0;
        file(fresh);
        fresh = new ArrayList<>();
    }

    /** Whether the last frame could not hold all the fresh messages. */
    public boolean hasMore() {
        return heldRows > 0;
    }

    /** The rows of fresh messages that have not been paged past. */
    public int freshHeight() {
        return unpaged().size();
    }

    public void turnPage() {
        pagedRows += heldRows;
        heldRows = 0;
    }

    /** Pages past all but the last few rows, for a screen that cannot wait. */
    public void skipToLast(int rows) {
        pagedRows += Math.max(0, freshHeight() - rows);
    }

    /** The fresh rows that fit in {@code room} rows. If some do not, one row is left for the "more" prompt. */
    public List<Text> show(int room) {
        List<Text> rows = unpaged();
        heldRows = rows.size() > room ? room - 1 : 0;
        return hasMore() ? rows.subList(0, heldRows) : rows;
    }

    /** The last few rows of what has been read. */
    public List<Text> readRows(int count) {
        List<Text> rows = new ArrayList<>();
        for (Iterator<Batch> batches = read.descendingIterator(); batches.hasNext() && rows.size() < count; ) {
            rows.addAll(0, batches.next().rows());
        }
        return pagedRows > 0 ? List.of() : rows.subList(Math.max(0, rows.size() - count), rows.size());
    }

    public Page history() {
        Page page = new Page();
        read.forEach(batch -> batch.rows().forEach(page::add));
        rows(fresh).forEach(page::add);
        return page;
    }

    private List<Text> unpaged() {
        List<Text> rows = rows(fresh);
        return rows.subList(Math.min(pagedRows, rows.size()), rows.size());
    }

    /** Short messages share a row. */
    private static List<Text> rows(List<Entry> entries) {
        List<Text> rows = new ArrayList<>();
        for (Entry entry : entries) {
            Text text = entry.text();
            if (!rows.isEmpty() && rows.get(rows.size() - 1).width() + 1 + text.width() <= WIDTH) {
                rows.get(rows.size() - 1).and(" ").and(text);
            } else {
                rows.addAll(text.wrapped(WIDTH));
            }
        }
        return rows;
    }

    private static Ink ink(Report.Tone tone) {
        return switch (tone) {
            case PLAIN -> Ink.TEXT;
            case GOOD -> Ink.GOOD;
            case NEWS -> Ink.KEY;
            case GHOSTLY -> Ink.GHOSTLY;
            case HURT -> Ink.BAD;
            case DANGER -> Ink.of(Colour.LIGHT_MAGENTA);
        };
    }
}
