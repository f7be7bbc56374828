package charnel.cli.bones;

import charnel.store.bones.StoredBones;

/** A dead hero's name, id and place, for messages that say what was done with their bones. */
record BonesLabel(String id, String name, String place) {
    static BonesLabel of(StoredBones stored) {
        return new BonesLabel(
                stored.id(), stored.departed().name(), stored.bones().place());
    }

    @Override
    public String toString() {
        return name + " (" + id + ", " + place + ")";
    }
}
