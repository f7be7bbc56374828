package charnel.store.crawl;

import charnel.content.basic.Skill;
import charnel.store.crawl.DumpText.Line;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the list of skills. */
final class SkillTable {
    private static final Pattern START = Pattern.compile("^\\s*Skills:$");

    /** The figure in brackets counts cross-training and passing states, which Crawl leaves out of a ghost. */
    private static final Pattern ROW = Pattern.compile(
            "^\\s*(?:[-+*O] )?\\s*Level (\\d{1,9})(?:\\.\\d)?(?: ?\\(\\d+(?:\\.\\d)?\\))? ([A-Z][A-Za-z &]{1,40})$");

    private SkillTable() {}

    /** Each trained level, rounded down, by Crawl's name for the skill. */
    static Map<String, Integer> read(DumpText text) {
        Map<String, Integer> skills = new LinkedHashMap<>();
        for (Line line : text.rows(text.require(START, "the skills"), "the skills")) {
            MatchResult row = line.read(ROW, "a skill");
            if (skills.put(row.group(2), line.within(row.group(2), row.group(1), 0, Skill.MAX_LEVEL)) != null) {
                throw line.fault(row.group(2) + " is given twice");
            }
        }
        if (skills.isEmpty()) {
            throw text.require(START, "the skills").fault("no skill follows");
        }
        return skills;
    }
}
