package charnel.cli;

import charnel.store.bones.Filed;

/** Enough of one of the dead to say what was done with them. */
record Brief(String id, String name, String place) {
    static Brief of(Filed filed) {
        return new Brief(filed.id(), filed.departed().name(), filed.bones().place());
    }

    @Override
    public String toString() {
        return name + " (" + id + ", " + place + ")";
    }
}
