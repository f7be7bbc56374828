package charnel.sheet;

import charnel.bones.Inherited;
import charnel.content.Catalogue;
import charnel.text.Ids;
import java.util.List;

/** Bequests set out on a page, each with what it does. */
final class BequestList {
    private BequestList() {}

    /** One ghost's, which share its burden. */
    static List<String> offered(Catalogue catalogue, List<Inherited> offers) {
        PlainPage page = new PlainPage();
        for (Inherited offer : offers) {
            gift(page, catalogue, offer);
            if (offer.line().size() > 1) {
                line(page, offer);
            }
        }
        offers.stream().findFirst().ifPresent(first -> burden(page, catalogue, first));
        return page.lines();
    }

    /** A hero's, each with its own burden and line. */
    static List<String> held(Catalogue catalogue, List<Inherited> bequests) {
        PlainPage page = new PlainPage();
        for (Inherited held : bequests) {
            gift(page.blank(), catalogue, held);
            burden(page, catalogue, held);
            line(page, held);
        }
        return page.lines();
    }

    private static void gift(PlainPage page, Catalogue catalogue, Inherited inherited) {
        catalogue
                .bequests()
                .find(inherited.bequest())
                .ifPresent(bequest -> page.field(
                        Ids.title(Ids.of(bequest.kind())),
                        BequestNames.of(catalogue, inherited) + ". " + bequest.description()));
    }

    private static void burden(PlainPage page, Catalogue catalogue, Inherited inherited) {
        catalogue
                .burdens()
                .find(inherited.burden())
                .ifPresent(burden -> page.field("Burden", burden.name() + ". " + burden.description()));
    }

    private static void line(PlainPage page, Inherited inherited) {
        page.field(
                "Line",
                "from " + (inherited.line().isEmpty() ? inherited.giver() : String.join(" to ", inherited.line())));
    }
}
