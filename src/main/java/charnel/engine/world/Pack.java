package charnel.engine.world;

import charnel.content.basic.Slot;
import charnel.protocol.Inscriptions;
import charnel.protocol.Lettered;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the hero carries, by letter, and which of it is equipped. */
public final class Pack {

    private final Map<Character, Item> items = new TreeMap<>();
    private final Map<Character, Slot> equipped = new TreeMap<>();

    /** The letters in use: lower case first. */
    public List<Character> letters() {
        List<Character> letters = new ArrayList<>(items.keySet());
        letters.sort(Comparator.comparingInt(letter -> Lettered.LETTERS.indexOf(letter)));
        return letters;
    }

    public Stream<Item> all() {
        return letters().stream().map(this::get);
    }

    public Optional<Item> find(char letter) {
        return Optional.ofNullable(items.get(letter));
    }

    public Item get(char letter) {
        return Objects.requireNonNull(items.get(letter), "nothing is carried under that letter");
    }

    /** The letter that an item would go under: that of its stack, else the first free one. */
    public Optional<Character> letterFor(Item item, boolean stacks) {
        return letters().stream()
                .filter(letter -> stacks
                        && get(letter).kind().equals(item.kind())
                        && get(letter).cursed() == item.cursed())
                .findFirst()
                .or(() -> Lettered.LETTERS
                        .chars()
                        .mapToObj(letter -> (char) letter)
                        .filter(letter -> !items.containsKey(letter))
                        .findFirst());
    }

    /** Adds under a letter from {@link #letterFor}. */
    public void add(char letter, Item item) {
        items.merge(
                letter,
                item,
                (held, added) -> held.withCount(held.count() + added.count())
                        .withInscription(Inscriptions.merged(held.inscription(), added.inscription())));
    }

    public void replace(char letter, Item item) {
        items.replace(letter, item);
    }

    public Item remove(char letter) {
        Item item = get(letter);
        items.remove(letter);
        equipped.remove(letter);
        return item;
    }

    /** Takes some or all of a stack. */
    public Item take(char letter, int count) {
        Item item = get(letter);
        if (count >= item.count()) {
            return remove(letter);
        }
        replace(letter, item.withCount(item.count() - count));
        return item.withCount(count);
    }

    public void spendOne(char letter) {
        take(letter, 1);
    }

    /** Exchanges what is under two letters. Either may be free. */
    public void swap(char one, char other) {
        swap(items, one, other);
        swap(equipped, one, other);
    }

    private static <T> void swap(Map<Character, T> lettered, char one, char other) {
        T first = lettered.remove(one);
        T second = lettered.remove(other);
        if (first != null) {
            lettered.put(other, first);
        }
        if (second != null) {
            lettered.put(one, second);
        }
    }

    public void equip(char letter, Slot slot) {
        equipped.put(letter, slot);
    }

    public void unequip(char letter) {
        equipped.remove(letter);
    }

    public boolean isEquipped(char letter) {
        return equipped.containsKey(letter);
    }

    public List<Item> equipment() {
        return equipped.keySet().stream().map(this::get).toList();
    }

    public List<Character> lettersIn(Slot slot) {
        List<Character> letters = new ArrayList<>();
        equipped.forEach((letter, used) -> {
            if (used == slot) {
                letters.add(letter);
            }
        });
        return letters;
    }

    public Optional<Item> in(Slot slot) {
        List<Character> letters = lettersIn(slot);
        return letters.isEmpty() ? Optional.empty() : Optional.of(get(letters.get(0)));
    }
}
