package charnel.ui.screen;

import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.options.KeyScope;
import charnel.ui.options.ScreenKeys;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** The keys listed at the bottom of a screen, and what each does. */
public final class FooterKeys {
    private record Offer(int key, String label, Runnable action) {}

    private final List<Offer> offers = new ArrayList<>();
    private IntFunction<String> names = Key::name;

    /** Shows each key as the player has bound it on such a screen. */
    public FooterKeys boundBy(ScreenKeys keys, KeyScope scope) {
        names = key -> keys.name(scope, key);
        return this;
    }

    String name(int key) {
        return names.apply(key);
    }

    /** A key with an empty label works, but is not shown. */
    public FooterKeys add(int key, String label, Runnable action) {
        offers.add(new Offer(key, label, action));
        return this;
    }

    /** Gives the last key's action to more keys, which are not shown. */
    public FooterKeys or(int... keys) {
        Runnable action = offers.get(offers.size() - 1).action();
        Arrays.stream(keys).forEach(key -> add(key, "", action));
        return this;
    }

    /** Y, and unless it must be a {@code capital}, y. */
    public FooterKeys yes(String label, boolean capital, Runnable action) {
        return capital
                ? add('Y', "(a capital) " + label, action)
                : add('y', label, action).or('Y');
    }

    public FooterKeys no(String label, Runnable action) {
        return add('n', label, action).or('N', Key.ESCAPE);
    }

    public FooterKeys addIf(boolean possible, int key, String label, Runnable action) {
        return possible ? add(key, label, action) : this;
    }

    public FooterKeys addAll(FooterKeys more) {
        offers.addAll(more.offers);
        return this;
    }

    /** Runs a key's action, and returns whether it had one. */
    public boolean take(int key) {
        for (Offer offer : offers) {
            if (offer.key() == key) {
                offer.action().run();
                return true;
            }
        }
        return false;
    }

    /** A key and its label, formatted for a footer. */
    public static Text tip(String key, String label) {
        return Text.of(key, Ink.KEY).and(" " + label + "  ");
    }

    /** As many as fit on one row. */
    public Text row() {
        return lines(Page.WIDTH).get(0);
    }

    public List<Text> lines(int width) {
        List<Text> lines = new ArrayList<>(List.of(new Text()));
        for (Offer offer : offers) {
            if (offer.label().isEmpty()) {
                continue;
            }
            Text tip = tip(name(offer.key()), offer.label());
            if (lines.get(lines.size() - 1).width() + tip.width() > width + 2) {
                lines.add(new Text());
            }
            lines.get(lines.size() - 1).and(tip);
        }
        return lines;
    }
}
