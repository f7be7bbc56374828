package charnel.host.account;

import charnel.bones.HistoryEntry;
import charnel.protocol.LogEntry;
import charnel.store.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What other players' games have done to a player's dead since they last heard, and any notices that were left. */
public final class News {
    private final Account account;
    private final List<String> notices;
    private final List<Item> items = new ArrayList<>();

    /** By the id of bones, how many entries of their history have been heard. */
    private final Map<String, Integer> heard = new TreeMap<>();

    /**
     * One event.
     *
     * @param player whose game it was in; empty if the log does not say
     */
    public record Item(String at, String text, String player) {}

    public News(Account account, Store store) {
        this.account = account;
        notices = account.notices().lines();
        for (String line : account.heard().lines()) {
            String[] words = line.split(" +", 2);
            if (words.length == 2 && words[1].matches("\\d{1,9}")) {
                heard.put(words[0], Integer.parseInt(words[1]));
            }
        }
        List<HistoryEntry> fresh = new ArrayList<>();
        account.games(store).stream().filter(LogEntry::leftBones).forEach(game -> {
            List<HistoryEntry> history = store.bones().history(game.id());
            int known = heard.getOrDefault(game.id(), 0);
            if (history.size() > known) {
                fresh.addAll(history.subList(known, history.size()));
                heard.put(game.id(), history.size());
            }
        });
        tell(fresh, store);
    }

    private void tell(List<HistoryEntry> entries, Store store) {
        Set<String> games = entries.stream().map(HistoryEntry::game).collect(Collectors.toSet());
        Map<String, String> players = new HashMap<>();
        store.log().newest(game -> games.contains(game.id())).forEach(game -> players.put(game.id(), game.player()));
        entries.stream()
                .filter(entry -> entry.kind() != HistoryEntry.Kind.EPITAPH)
                .map(entry -> new Item(entry.at(), entry.text(), players.getOrDefault(entry.game(), "")))
                .filter(item -> !item.player().equalsIgnoreCase(account.name()))
                .sorted(Comparator.comparing(Item::at))
                .forEach(items::add);
    }

    /** Oldest first. */
    public List<Item> items() {
        return items;
    }

    public List<String> notices() {
        return notices;
    }

    public boolean isEmpty() {
        return items.isEmpty() && notices.isEmpty();
    }

    /** Until this is called the same news is told again, so a dropped line loses none. */
    public void markHeard() {
        account.heard()
                .write(heard.entrySet().stream()
                        .map(one -> one.getKey() + " " + one.getValue())
                        .toList());
        account.notices().delete();
    }
}
