package charnel.ui.hud;

import charnel.content.ItemKind;
import charnel.protocol.ItemView;
import charnel.protocol.View;
import charnel.sheet.describe.BequestWords;
import charnel.sheet.describe.Describe;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;

/** An item's description, headed by what it would do to this hero. */
public final class ItemPage {
    private ItemPage() {}

    public static Page of(View view, ItemView item) {
        Describe describe = new Describe(view.catalogue());
        Page page = new Page();
        ItemKind kind = item.kind();
        if (kind != null
                && kind.slot() != null
                && view.hero().species().cannotWear().contains(kind.slot())) {
            page.add(English.capitalise(English.a(view.hero().species().name())) + " cannot use this.", Ink.BAD);
        }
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
