package charnel.content.basic;

/** Where equipment goes. */
public enum Slot {
    WEAPON,
    SHIELD,
    BODY,
    CLOAK,
    HEAD,
    HANDS,
    FEET,
    NECK,
    FINGER;

    public int capacity() {
        return this == FINGER ? 2 : 1;
    }
}
