package charnel.ui.search;

import charnel.protocol.Command;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the player means to buy, nearest first. A row leads to its shop. */
public final class ShoppingList {
    private final Playthrough play;
    private final Findings findings;
    /** By letter, which each keeps while the list is open. */
    private final Map<Findings.Ware, Integer> letters = new LinkedHashMap<>();

    public ShoppingList(Playthrough play) {
        this.play = play;
        findings = new Findings(play.view());
    }

    public void open() {
        findings.wares()
                .filter(Findings.Ware::isListed)
                .sorted(Comparator.comparing(findings::forSale, Finding.nearestFirst(play.view())))
                .forEachOrdered(ware -> letters.put(ware, Row.letter(letters.size())));
        if (letters.isEmpty()) {
            play.say("Your shopping list is empty. In a shop, a ware's capital letter adds it.");
            return;
        }
        Menu menu = new Menu(play.screens(), this::title, "go there", this::rows);
        play.screens()
                .push(menu.offering('-', "strike off", () -> strikeOff(menu.marked()))
                        .closedBy(play.screens()::pop)
                        .withDetail(Search.DETAIL_ROWS));
    }

    private Text title() {
        int total =
                letters.keySet().stream().mapToInt(ware -> ware.item().price()).sum();
        return Text.of("Shopping list", Ink.STRONG)
                .and(Text.withNumbers(": " + total + " gold in all, and you have "
                        + play.view().hero().gold()));
    }

    private List<Row> rows() {
        return letters.entrySet().stream()
                .map(entry -> findings.forSale(entry.getKey()).row(entry.getValue(), play))
                .toList();
    }

    private void strikeOff(int row) {
        Findings.Ware ware = List.copyOf(letters.keySet()).get(row);
        letters.remove(ware);
        if (letters.isEmpty()) {
            play.screens().pop();
            play.say("Your shopping list is now empty.");
        }
        play.submit(new Command.ListWare(ware.floor().place(), ware.shop().pos(), ware.index(), false));
    }
}
