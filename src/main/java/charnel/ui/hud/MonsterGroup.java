package charnel.ui.hud;

import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.text.English;
import charnel.travel.GroupThreat;
import charnel.travel.Matchup;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Like monsters, which share an entry in the panel. A ghost or a unique is always a group of one. */
record MonsterGroup(Playthrough play, List<MonsterView> members, List<Matchup> matchups) {
    private static final int GAUGE_WIDTH = 5;
    private static final int THREAT_WIDTH = 9;

    /** Nearest first, but allies last, so that a crowd of them never pushes a foe off the panel. */
    static List<MonsterGroup> inView(Playthrough play) {
        View view = play.view();
        List<MonsterGroup> groups = new ArrayList<>();
        for (List<MonsterView> members : alike(view.monsters(), MonsterGroup::sort)) {
            MonsterView first = members.get(0);
            boolean judged = !first.ally() && first.ghost() == null && !view.isOnlooker();
            groups.add(new MonsterGroup(
                    play,
                    members,
                    judged
                            ? members.stream()
                                    .map(monster -> Matchup.of(view, monster))
                                    .toList()
                            : List.of()));
        }
        groups.sort(Comparator.comparing(group -> group.first().ally()));
        return groups;
    }

    private static Object sort(MonsterView monster) {
        return monster.ghost() != null || monster.kind().unique()
                ? monster.id()
                : List.of(monster.name(), monster.ally(), monster.sealed());
    }

    private static Collection<List<MonsterView>> alike(List<MonsterView> monsters, Function<MonsterView, Object> key) {
        Map<Object, List<MonsterView>> sets = new LinkedHashMap<>();
        for (MonsterView monster : monsters) {
            sets.computeIfAbsent(key.apply(monster), unused -> new ArrayList<>())
                    .add(monster);
        }
        return sets.values();
    }

    /** The threat of all the free foes at once. Nothing for a single group, or with a ghost, whose forecast counts its guards. */
    static Optional<Text> together(List<MonsterGroup> groups) {
        List<MonsterGroup> foes =
                groups.stream().filter(group -> group.first().isThreat()).toList();
        if (foes.size() < 2 || foes.stream().anyMatch(group -> group.matchups.isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(foes.get(0)
                .threat(foes.stream().flatMap(group -> group.matchups.stream()).toList()));
    }

    /** A line for the group, then one for those in each state. The hurt, and those winding up, have a line each. */
    List<Text> inFull(int width) {
        List<Text> rows = new ArrayList<>(List.of(name().spread(threat(), width)));
        for (List<MonsterView> same : states()) {
            rows.add(state(same).clipped(width));
        }
        return rows;
    }

    int fullHeight() {
        return 1 + states().size();
    }

    /** One line, with the gauge of the worst hurt, or a word if they are behind a seal. In a group, each that is winding up keeps its own. */
    List<Text> inBrief(int width) {
        MonsterView weakest = Collections.min(
                members, Comparator.comparingDouble(monster -> (double) monster.hp() / monster.maxHp()));
        Text threat = threat();
        List<Text> rows = new ArrayList<>();
        rows.add(name().spread(
                        (isSealed() ? Text.of("sealed", Ink.FAINT) : gauge(weakest))
                                .tab(GAUGE_WIDTH + 1 + THREAT_WIDTH - threat.width())
                                .and(threat),
                        width));
        for (MonsterView monster : members) {
            if (members.size() > 1 && monster.windUp() != null) {
                rows.add(state(List.of(monster)).clipped(width));
            }
        }
        return rows;
    }

    private boolean isSealed() {
        return first().sealed() && !play.view().isOnlooker();
    }

    private MonsterView first() {
        return members.get(0);
    }

    private Collection<List<MonsterView>> states() {
        return alike(
                members,
                monster -> monster.hp() < monster.maxHp() || monster.windUp() != null
                        ? monster.id()
                        : Glyphs.doing(play.view(), monster));
    }

    private Text state(List<MonsterView> same) {
        MonsterView monster = same.get(0);
        String doing = Glyphs.doing(play.view(), monster);
        String count = same.size() > 1 && same.size() < members.size()
                ? same.size() + (doing.isEmpty() ? " unhurt" : " ")
                : "";
        return Text.of("  ")
                .and(gauge(monster))
                .and(monster.windUp() == null ? " " : " winding up; ", Ink.BAD)
                .and(count + doing, Ink.FAINT);
    }

    private Text name() {
        return members.size() == 1
                ? Glyphs.named(first())
                : Glyphs.mark(first().kind().glyph(), Glyphs.ink(first()))
                        .and(English.count(members.size(), first().name()), Ink.STRONG);
    }

    private Text threat() {
        return matchups.isEmpty() ? ThreatWords.of(play, first()) : threat(matchups);
    }

    private Text threat(List<Matchup> fights) {
        return ThreatWords.word(GroupThreat.of(fights, play.view().hero().hp()));
    }

    private static Text gauge(MonsterView monster) {
        return Text.gauge(
                monster.hp(), monster.hp(), monster.maxHp(), GAUGE_WIDTH, Glyphs.health(monster.hp(), monster.maxHp()));
    }
}
