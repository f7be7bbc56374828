package charnel.bot.tally;

import charnel.content.basic.Place;
import charnel.protocol.HeroView;
import charnel.protocol.View;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All of a hero's visits to one floor.
 *
 * @param xl on first arriving
 * @param lowestHpPercent the least that the hero had between two commands; 0 where they died
 */
public record Stay(Place place, int xl, int turns, int lowestHpPercent) {
    /** Follows a game, a command at a time. */
    static final class Watch {
        private final View view;
        private final Map<Place, Stay> stays = new LinkedHashMap<>();
        private int turn;

        Watch(View view) {
            this.view = view;
            turn = view.turn();
            note();
        }

        void note() {
            HeroView hero = view.hero();
            int health = Math.max(0, 100 * hero.hp() / hero.maxHp());
            Place place = view.floor().place();
            stays.merge(place, new Stay(place, hero.xl(), view.turn() - turn, health), Stay::followedBy);
            turn = view.turn();
        }

        List<Stay> stays() {
            return List.copyOf(stays.values());
        }
    }

    private Stay followedBy(Stay later) {
        return new Stay(place, xl, turns + later.turns, Math.min(lowestHpPercent, later.lowestHpPercent));
    }
}
