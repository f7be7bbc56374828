package charnel.ui.wish;

import charnel.bones.Inherited;
import charnel.protocol.View;
import charnel.sheet.BequestNames;
import charnel.sheet.describe.BequestWords;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import java.util.List;

/** Lays out bequests and burdens, with this hero's numbers. */
public record BequestText(View view) {
    /** How much is said of each. */
    public enum Detail {
        FULL,
        NUMBERS,
        PROSE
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

    /** The burden of an offer, and whether it would be new to the hero. */
    Text offeredBurden(Inherited offer, Detail detail) {
        boolean borne =
                view.hero().bequests().stream().anyMatch(held -> held.burden().equals(offer.burden()));
        return burden(offer, detail).and(borne ? " You bear this already, and it would grow no worse." : "", Ink.GOOD);
    }

    /** All that there is to say of each, a section apiece. */
    public Page inFull(List<Inherited> bequests) {
        Page page = new Page();
        for (Inherited bequest : bequests) {
            page.section(BequestNames.of(view.catalogue(), bequest)).addAll(words().all(bequest));
        }
        return page.gap().add("These are the numbers at level " + view.hero().xl() + ". They grow with you.");
    }

    private static Text entry(Text name, String prose, List<String> rules, Detail detail) {
        boolean told = detail != Detail.NUMBERS || rules.isEmpty();
        boolean counted = detail != Detail.PROSE && !rules.isEmpty();
        return name.and(told ? ". " + prose : ".").and(Text.withNumbers(counted ? " " + String.join(" ", rules) : ""));
    }

    private BequestWords words() {
        return new BequestWords(view.catalogue(), view.hero().xl());
    }
}
