package charnel.ui.hero;

import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.hud.ItemPage;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The menu for the pile where the hero stands. */
public record Underfoot(Playthrough play) {
    /** Takes a lone item at once, and offers a pile. */
    public void pickUp() {
        if (pile().size() <= 1) {
            play.act(new Command.PickUp(0));
            return;
        }
        List<Integer> letters = new ArrayList<>(
                IntStream.range(0, pile().size()).mapToObj(Row::letter).toList());
        Menu menu = Menu.of(play.screens(), "Pick up what?", "pick up", () -> rows(letters));
        play.screens()
                .push(menu.offering(',', "all", this::takeAll)
                        .withDetail(Inventory.DETAIL_HEIGHT)
                        .noting(play.log()::latest));
    }

    /** Each item keeps its letter while the menu is open. */
    private List<Row> rows(List<Integer> letters) {
        List<ItemView> items = pile();
        return IntStream.range(0, items.size())
                .mapToObj(index -> Row.of(letters.get(index), Glyphs.named(items.get(index)), () -> {
                            if (take(index)) {
                                letters.remove(index);
                            }
                        })
                        .explained(() -> ItemPage.of(play.view(), items.get(index))))
                .toList();
    }

    /** Taking an item uses a turn, so the menu stays open only while the hero is safe. */
    private boolean take(int index) {
        int before = pile().size();
        int hp = play.view().hero().hp();
        play.submit(new Command.PickUp(index));
        boolean carryOn = !pile().isEmpty()
                && pile().size() == before - 1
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
}
