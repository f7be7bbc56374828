package charnel.ui.hero;

import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.text.English;
import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.hud.ItemPage;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One visit to the shop underfoot. */
public final class ShopMenu {
    private final Playthrough play;
    private final Landmark shop;
    /** The letter of each ware that is left, which it keeps for the visit. */
    private final List<Integer> letters = new ArrayList<>();

    public ShopMenu(Playthrough play, Landmark shop) {
        this.play = play;
        this.shop = shop;
    }

    public void open() {
        if (wares().isEmpty()) {
            play.say("There is nothing left to buy.");
            return;
        }
        IntStream.range(0, wares().size()).map(Row::letter).forEach(letters::add);
        Menu menu = new Menu(play.screens(), this::title, "buy", this::rows);
        menu.offering('$', "or a capital: on or off the shopping list", () -> toggle(menu.marked()));
        for (Integer letter : letters) {
            int capital = Character.toUpperCase(letter);
            if (!letters.contains(capital)) {
                menu.offering(capital, "", () -> toggle(letters.indexOf(letter)));
            }
        }
        play.screens()
                .push(menu.closedBy(play.screens()::pop)
                        .withDetail(Inventory.DETAIL_HEIGHT)
                        .noting(play.log()::latest));
    }

    private Text title() {
        return Text.of(English.capitalise(shop.name()), Ink.STRONG)
                .and(Text.withNumbers(": you have " + play.view().hero().gold() + " gold"));
    }

    private List<Row> rows() {
        List<ItemView> wares = wares();
        return IntStream.range(0, wares.size())
                .mapToObj(index -> Row.of(letters.get(index), label(wares.get(index), index), () -> offer(index))
                        .explained(() -> ItemPage.of(play.view(), wares.get(index))))
                .toList();
    }

    private Text label(ItemView item, int index) {
        return Text.of(
                        Wrap.padLeft("$" + item.price(), 6) + "  ",
                        item.price() <= play.view().hero().gold() ? Ink.KEY : Ink.FAINT)
                .and(Glyphs.named(item))
                .and(isListed(index) ? "  (on your list)" : "", Ink.GOOD);
    }

    private void offer(int index) {
        ItemView item = wares().get(index);
        FooterKeys footer = new FooterKeys()
                .add('y', "buy it for " + item.price() + " gold", () -> buy(index))
                .add('$', isListed(index) ? "strike it off the list" : "put it on the shopping list", () -> {
                    play.screens().pop();
                    toggle(index);
                })
                .add('n', "leave it", play.screens()::pop);
        play.screens()
                .push(new Pager(
                        play.screens(),
                        Glyphs.named(item),
                        new Page().add("").add(ItemPage.of(play.view(), item)),
                        footer));
    }

    private void buy(int index) {
        play.screens().pop();
        play.submit(new Command.Buy(index));
        if (wares().size() < letters.size()) {
            letters.remove(index);
        }
        if (wares().isEmpty() || play.view().isThreatened()) {
            play.screens().unwind();
        }
    }

    /** The index is negative for a ware that has been bought. */
    private void toggle(int index) {
        if (index >= 0) {
            play.submit(new Command.ListWare(play.view().floor().place(), shop.pos(), index, !isListed(index)));
        }
    }

    private boolean isListed(int index) {
        return play.view().floor().isListed(shop.pos(), index);
    }

    private List<ItemView> wares() {
        return play.view().floor().wares(shop.pos());
    }
}
