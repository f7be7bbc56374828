package charnel.content.dead;

import charnel.content.creature.MonsterKind;
import charnel.text.Ids;

/** How a ghost goes about a fight. */
public enum Style {
    BRAWLER("comes to blows, and holds a corridor", MonsterKind.Tactics.BRAWL),
    SKIRMISHER("keeps its distance", MonsterKind.Tactics.SKIRMISH),
    AMBUSHER("slips out of sight, and strikes unseen", MonsterKind.Tactics.CHARGE),
    ARTILLERY("stands off, and casts", MonsterKind.Tactics.SKIRMISH),
    SUMMONER("stays behind what it calls", MonsterKind.Tactics.SKIRMISH);

    private final String habit;
    private final MonsterKind.Tactics tactics;

    Style(String habit, MonsterKind.Tactics tactics) {
        this.habit = habit;
        this.tactics = tactics;
    }

    public String id() {
        return Ids.of(this);
    }

    /** A phrase to follow "it". */
    public String habit() {
        return habit;
    }

    public MonsterKind.Tactics tactics() {
        return tactics;
    }
}
