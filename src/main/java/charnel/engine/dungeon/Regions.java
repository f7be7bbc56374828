package charnel.engine.dungeon;

import java.util.ArrayList;
import java.util.List;

/** The separate stretches of path on a draft, numbered from 1. */
final class Regions {
    static final int NONE = 0;
    private final int[] labels;
    private final List<Integer> areas = new ArrayList<>();

    Regions(TerrainDraft draft) {
        labels = new int[draft.size.area()];
        int[] queue = new int[labels.length];
        for (int index = 0; index < labels.length; index++) {
            if (labels[index] == NONE && draft.isPath(index)) {
                areas.add(flood(draft, index, queue));
            }
        }
    }

    private int flood(TerrainDraft draft, int start, int[] queue) {
        int width = draft.size.width();
        int[] steps = {-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1};
        labels[start] = areas.size() + 1;
        queue[0] = start;
        int tail = 1;
        for (int head = 0; head < tail; head++) {
            for (int step : steps) {
                int next = queue[head] + step;
                if (labels[next] == NONE && draft.isPath(next)) {
                    labels[next] = labels[start];
                    queue[tail++] = next;
                }
            }
        }
        return tail;
    }

    int count() {
        return areas.size();
    }

    int at(int index) {
        return labels[index];
    }

    int area(int region) {
        return areas.get(region - 1);
    }
}
