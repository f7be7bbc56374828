package charnel.ui.hud;

import charnel.protocol.ItemView;
import charnel.protocol.View;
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
        return page.addAll(describe.item(item));
    }
}
