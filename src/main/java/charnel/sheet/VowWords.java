package charnel.sheet;

import charnel.content.Catalogue;
import charnel.content.creature.Vow;
import charnel.text.English;
import java.util.List;

/** The vows of one game, in words. A log may name one that the content has lost. */
public record VowWords(Catalogue catalogue, List<String> ids) {
    /** As in "Vow of Thirst and Vow of One Grief". */
    public String names() {
        return English.list(
                ids.stream().map(id -> Wording.name(catalogue.vows(), id)).toList());
    }

    /** What they add to the score together, as in "+45%". */
    public String bonus() {
        return "+" + known().stream().mapToInt(Vow::scorePercent).sum() + "%";
    }

    /** A sentence after a space; nothing if no vow was taken. */
    public String sentence() {
        return ids.isEmpty() ? "" : " Under the " + names() + " (score " + bonus() + ").";
    }

    public List<Vow> known() {
        return ids.stream().flatMap(id -> catalogue.vows().find(id).stream()).toList();
    }
}
