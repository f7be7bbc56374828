package charnel.engine.dungeon;

import charnel.chance.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Joins the regions of a draft. They all grow into the rock at once; where two meet lies the shortest tunnel between
 * them. The shortest tunnels that make one whole are dug, and then some more, for loops.
 */
final class Tunnels {
    private static final int LONGEST_EXTRA = 12;
    private static final int TIE_BREAKS = 64;
    private final TerrainDraft draft;
    private final Regions regions;
    private final int[] owner;
    private final int[] cameFrom;
    private final int[] depth;

    private Tunnels(TerrainDraft draft) {
        this.draft = draft;
        this.regions = new Regions(draft);
        this.owner = new int[draft.size.area()];
        this.cameFrom = new int[owner.length];
        this.depth = new int[owner.length];
    }

    /** Whether every path now joins every other. */
    static boolean join(TerrainDraft draft, int extraPercent, Rng rng) {
        Tunnels tunnels = new Tunnels(draft);
        tunnels.grow();
        return tunnels.dig(tunnels.meetings(rng), extraPercent, rng);
    }

    private void grow() {
        int[] queue = new int[owner.length];
        int tail = 0;
        for (int index = 0; index < owner.length; index++) {
            owner[index] = regions.at(index);
            if (owner[index] != Regions.NONE) {
                queue[tail++] = index;
            }
        }
        int[] steps = draft.straightSteps();
        for (int head = 0; head < tail; head++) {
            int here = queue[head];
            for (int step : steps) {
                int next = here + step;
                if (owner[next] == Regions.NONE && draft.isFree(next)) {
                    owner[next] = owner[here];
                    cameFrom[next] = here;
                    depth[next] = depth[here] + 1;
                    queue[tail++] = next;
                }
            }
        }
    }

    /** The best meeting of each pair of regions, shortest first. */
    private List<Meeting> meetings(Rng rng) {
        Map<Integer, Meeting> best = new TreeMap<>();
        int[] steps = {1, draft.size.width()};
        for (int here = 0; here < owner.length; here++) {
            for (int step : steps) {
                int next = here + step;
                if (owner[here] != Regions.NONE && owner[next] != Regions.NONE && owner[here] != owner[next]) {
                    int pair = Math.min(owner[here], owner[next]) * owner.length + Math.max(owner[here], owner[next]);
                    Meeting meeting =
                            new Meeting(here, next, (depth[here] + depth[next]) * TIE_BREAKS + rng.below(TIE_BREAKS));
                    Meeting rival = best.get(pair);
                    best.put(pair, rival == null || meeting.cost() < rival.cost() ? meeting : rival);
                }
            }
        }
        List<Meeting> meetings = new ArrayList<>(best.values());
        meetings.sort(Comparator.comparingInt(Meeting::cost));
        return meetings;
    }

    private boolean dig(List<Meeting> meetings, int extraPercent, Rng rng) {
        int[] joinedTo = new int[regions.count() + 1];
        int[] exits = new int[joinedTo.length];
        int parts = regions.count();
        for (Meeting meeting : meetings) {
            int one = owner[meeting.one()];
            int other = owner[meeting.other()];
            boolean needed = root(joinedTo, one) != root(joinedTo, other);
            boolean deadEnd = exits[one] < 2 || exits[other] < 2;
            boolean extra = extraPercent > 0
                    && meeting.cost() < LONGEST_EXTRA * TIE_BREAKS
                    && (deadEnd || rng.percent(extraPercent));
            if (needed) {
                joinedTo[root(joinedTo, one)] = root(joinedTo, other);
                parts--;
            }
            if (needed || extra) {
                digBack(meeting.one());
                digBack(meeting.other());
                exits[one]++;
                exits[other]++;
            }
        }
        return parts == 1;
    }

    private static int root(int[] joinedTo, int region) {
        return joinedTo[region] == Regions.NONE ? region : root(joinedTo, joinedTo[region]);
    }

    private void digBack(int from) {
        for (int index = from; depth[index] > 0; index = cameFrom[index]) {
            draft.dig(index);
        }
    }

    private record Meeting(int one, int other, int cost) {}
}
