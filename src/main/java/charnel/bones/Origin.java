package charnel.bones;

import org.jspecify.annotations.Nullable;

/**
 * Who a hero from another game really was, in that game's words. The rest of their bones holds our nearest equivalents.
 *
 * @param weapon in full, without an article: "+3 demon trident of freezing"
 * @param place as it reads after "in": "the Shoals", "a sewer"
 * @param floor how far into that place, from 1; 0 if it has no floors
 */
public record Origin(
        String game,
        String version,
        String species,
        String background,
        @Nullable String god,
        @Nullable String weapon,
        String killer,
        String place,
        int floor) {

    /** As in "Merfolk Gladiator". */
    public String build() {
        return species + " " + background;
    }

    /** As in "level 3 of the Shoals". */
    public String exactPlace() {
        return floor == 0 ? place : "level " + floor + " of " + place;
    }
}
