package charnel.content;

import charnel.content.basic.ItemCategory;
import charnel.content.basic.Prose;
import java.util.List;
import java.util.Map;

/**
 * The words from which names are made.
 *
 * @param looks for each disguised category, whole names for its unknown kinds: "murky potion", "scroll labelled ZUN"
 * @param artefactNames what follows an artefact's kind: "of the Last Bell"
 * @param renown the titles of a ghost that has killed one hero, two, and so on: "the Dreaded"
 * @param botNames kept apart from those that players are offered, so that a stranger is never taken for one's own dead
 */
public record Lexicon(
        @Prose Map<ItemCategory, List<String>> looks,
        @Prose List<String> artefactNames,
        @Prose(counted = false) List<String> heroNames,
        @Prose(counted = false) List<String> botNames,
        @Prose List<String> renown) {}
