package charnel.ui.hud;

import charnel.protocol.ItemView;
import charnel.protocol.View;
import charnel.sheet.describe.BequestWords;
import charnel.sheet.describe.Describe;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;

/** An item's description, headed by what it would do to this hero. */
public final class ItemPage {
    private ItemPage() {}

    public static Page of(View view, ItemView item) {
        Describe describe = new Describe(view.catalogue());
        Page page = new Page();
        view.tryOn(item).flatMap(describe::comparison).ifPresent(change -> page.add(change, Ink.STRONG));
        Heirlooms.behind(view.hero(), item).ifPresent(heirloom -> {
            BequestWords words = new BequestWords(view.catalogue(), view.hero().xl());
            page.add("An heirloom. " + words.line(heirloom) + " " + words.description(heirloom), Ink.GHOSTLY)
                    .addAll(words.rules(heirloom))
                    .gap();
        });
        return page.addAll(describe.item(item));
    }
}
