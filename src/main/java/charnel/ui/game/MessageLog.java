package charnel.ui.game;

import charnel.content.Colour;
import charnel.protocol.Report;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** What the player has been told. Whatever one key brought is fresh until the next, and is never scrolled off unseen. */
public final class MessageLog {
    private static final int KEPT = 1000;
    private static final int WIDTH = Page.WIDTH;

    private record Entry(String words, Ink ink, int times) {
        Text text() {
            return Text.of(times == 1 ? words : words + " x" + times, ink);
        }
    }

    private final Deque<List<Entry>> read = new ArrayDeque<>();
    private List<Entry> fresh = new ArrayList<>();
    private int pagedRows;
    private int room = 4;

    public void add(Report.Message message) {
        add(message.text(), ink(message.tone()));
    }

    public void add(String words, Ink ink) {
        List<Entry> latest = fresh.isEmpty() && !read.isEmpty() ? read.getLast() : fresh;
        int times = 1;
        if (!latest.isEmpty() && latest.get(latest.size() - 1).words().equals(words)) {
            times += latest.remove(latest.size() - 1).times();
            if (!read.isEmpty() && read.getLast().isEmpty()) {
                read.removeLast();
            }
        }
        fresh.add(new Entry(words, ink, times));
    }

    /** The last thing said since the last key, if anything was. */
    public Text latest() {
        return fresh.isEmpty()
                ? new Text()
                : Text.of(
                        fresh.get(fresh.size() - 1).words(),
                        fresh.get(fresh.size() - 1).ink());
    }

    public void markRead() {
        pagedRows = 0;
        if (!fresh.isEmpty()) {
            read.addLast(fresh);
            fresh = new ArrayList<>();
            if (read.size() > KEPT) {
                read.removeFirst();
            }
        }
    }

    /** Whether the fresh messages overflow their rows, even with the one that they may borrow. */
    public boolean hasMore() {
        return unpaged().size() > room + 1;
    }

    /** Whether a long message could be added without overflowing. */
    public boolean hasRoom() {
        return pagedRows == 0 && unpaged().size() < room;
    }

    public void turnPage() {
        pagedRows += room;
    }

    /** The fresh rows to show, where {@code height} rows are set aside for them. */
    public List<Text> freshRows(int height) {
        room = height;
        return hasMore() ? unpaged().subList(0, height) : unpaged();
    }

    /** The last few rows of what has been read. */
    public List<Text> readRows(int count) {
        List<Text> rows = new ArrayList<>();
        for (Iterator<List<Entry>> batches = read.descendingIterator(); batches.hasNext() && rows.size() < count; ) {
            rows.addAll(0, rows(batches.next()));
        }
        return pagedRows > 0 ? List.of() : rows.subList(Math.max(0, rows.size() - count), rows.size());
    }

    public Page history() {
        Page page = new Page();
        read.forEach(batch -> rows(batch).forEach(page::add));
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
