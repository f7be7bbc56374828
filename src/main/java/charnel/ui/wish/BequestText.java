package charnel.ui.wish;

import charnel.bones.Inherited;
import charnel.protocol.View;
import charnel.sheet.BequestNames;
import charnel.sheet.describe.BequestWords;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Lays out bequests and burdens, with this hero's numbers. */
public record BequestText(View view) {
    /** How much is said of each. */
    public enum Detail {
        PROSE,
        WITH_NUMBERS
    }

    /** Its name, then what it does. */
    public Text gift(Inherited bequest, Detail detail) {
        return entry(
                Text.of(BequestNames.of(view.catalogue(), bequest), Ink.GOOD),
                words().description(bequest),
                words().rules(bequest),
                detail);
    }

    public Text burden(Inherited bequest, Detail detail) {
        return entry(
                Text.of(English.capitalise(words().burdenName(bequest)), Ink.BAD),
                words().burdenDescription(bequest),
                words().burdenRules(bequest),
                detail);
    }

    /** With another spell or weapon, the same bequest is a different gift. */
    boolean isHeld(Inherited offer) {
        return view.hero().bequests().stream()
                .anyMatch(held -> held.bequest().equals(offer.bequest())
                        && Objects.equals(held.spell(), offer.spell())
                        && Objects.equals(held.item(), offer.item()));
    }

    /** The burden of an offer, and whether it would be new to the hero. */
    Text offeredBurden(Inherited offer, Detail detail) {
        boolean borne =
                view.hero().bequests().stream().anyMatch(held -> held.burden().equals(offer.burden()));
        return burden(offer, detail).and(borne ? " You bear this already, and it would grow no worse." : "", Ink.GOOD);
    }

    /** All that there is to say of each, a section apiece, and then of each burden once. */
    Page inFull(List<Inherited> bequests) {
        BequestWords words = words();
        Page page =
                new Page().add("The numbers are those at level " + view.hero().xl() + ", and grow with you.");
        for (Inherited bequest : bequests) {
            page.section(BequestNames.of(view.catalogue(), bequest))
                    .add(words.description(bequest) + (bequest.line().size() > 1 ? " " + words.line(bequest) : ""))
                    .addAll(words.rules(bequest));
        }
        Set<String> told = new HashSet<>();
        for (Inherited bequest : bequests) {
            if (told.add(bequest.burden())) {
                page.section("Burden: " + words.burdenName(bequest))
                        .add(words.burdenDescription(bequest))
                        .addAll(words.burdenRules(bequest));
            }
        }
        return page.gap()
                .addAll(bequests.stream()
                        .flatMap(bequest -> words.glossary(bequest).stream())
                        .distinct()
                        .toList());
    }

    private static Text entry(Text name, String prose, List<String> rules, Detail detail) {
        boolean counted = detail == Detail.WITH_NUMBERS && !rules.isEmpty();
        return name.and(". " + prose).and(Text.withNumbers(counted ? "\n" + String.join(" ", rules) : ""));
    }

    private BequestWords words() {
        return new BequestWords(view.catalogue(), view.hero().xl());
    }
}
