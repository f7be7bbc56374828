package charnel.ghost;

import charnel.text.Ids;
import java.util.Arrays;

/** How formidable a ghost sounds, by the level at which its hero died. */
public enum Adjective {
    WEAKLING(3),
    AMATEUR(6),
    NOVICE(10),
    JOURNEYMAN(15),
    ADEPT(21),
    VETERAN(25),
    MASTER(26),
    LEGENDARY(27);

    private final int highestXl;

    Adjective(int highestXl) {
        this.highestXl = highestXl;
    }

    public static Adjective of(int xl) {
        return Arrays.stream(values())
                .filter(adjective -> xl <= adjective.highestXl)
                .findFirst()
                .orElse(LEGENDARY);
    }

    public String id() {
        return Ids.of(this);
    }
}
