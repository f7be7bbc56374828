package charnel.cli.bones;

import charnel.store.bones.StoredBones;

/** Enough of one of the dead to say what was done with them. */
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
