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
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The menus for the pile or the shop where the hero stands. */
public record Underfoot(Playthrough play) {
    /** Takes a lone item at once, and offers a pile. */
    public void pickUp() {
        if (pile().size() <= 1) {
            play.act(new Command.PickUp(0));
            return;
        }
        Menu menu = Menu.of(play.screens(), "Pick up what?", "pick up", () -> rows(pile(), Glyphs::named, this::take));
        play.screens()
                .push(menu.offering(',', "all", this::takeAll)
                        .withDetail(Inventory.DETAIL_HEIGHT)
                        .noting(play.log()::latest));
    }

    public void shop(Landmark shop) {
        if (wares().isEmpty()) {
            play.say("There is nothing left to buy.");
            return;
        }
        Supplier<Text> title = () -> Text.of(English.capitalise(shop.name()), Ink.STRONG)
                .and(Text.withNumbers(": you have " + play.view().hero().gold() + " gold"));
        Menu menu = new Menu(play.screens(), title, "buy", () -> rows(wares(), this::priced, this::offer));
        play.screens()
                .push(menu.closedBy(play.screens()::pop)
                        .withDetail(Inventory.DETAIL_HEIGHT)
                        .noting(play.log()::latest));
    }

    private List<Row> rows(List<ItemView> items, Function<ItemView, Text> label, IntConsumer chosen) {
        return IntStream.range(0, items.size())
                .mapToObj(index -> Row.of(Row.letter(index), label.apply(items.get(index)), () -> chosen.accept(index))
                        .explained(() -> ItemPage.of(play.view(), items.get(index))))
                .toList();
    }

    private Text priced(ItemView item) {
        return Text.of(
                        Wrap.padLeft("$" + item.price(), 6) + "  ",
                        item.price() <= play.view().hero().gold() ? Ink.KEY : Ink.FAINT)
                .and(Glyphs.named(item));
    }

    private void offer(int index) {
        ItemView item = wares().get(index);
        FooterKeys footer = new FooterKeys().add('y', "buy it for " + item.price() + " gold", () -> {
            play.screens().pop();
            play.submit(new Command.Buy(index));
            if (wares().isEmpty() || play.view().isThreatened()) {
                play.screens().unwind();
            }
        });
        footer.add('n', "leave it", play.screens()::pop);
        play.screens()
                .push(new Pager(
                        play.screens(),
                        Glyphs.named(item),
                        new Page().add("").add(ItemPage.of(play.view(), item)),
                        footer));
    }

    /** Taking an item uses a turn, so the menu stays open only while the hero is safe. */
    private boolean take(int index) {
        int before = pile().size();
        int hp = play.view().hero().hp();
        play.submit(new Command.PickUp(index));
        boolean carryOn = !pile().isEmpty()
                && pile().size() < before
                && !play.view().isThreatened()
                && play.view().hero().hp() >= hp
                && play.view().ending().isEmpty();
        if (!carryOn) {
            play.screens().unwind();
        }
        return carryOn;
    }

    private void takeAll() {
        boolean more = true;
        while (more) {
            more = take(0);
        }
    }

    private List<ItemView> pile() {
        return play.view().floor().items(play.view().hero().pos());
    }

    private List<ItemView> wares() {
        return play.view().floor().wares(play.view().hero().pos());
    }
}
