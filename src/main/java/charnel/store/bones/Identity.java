package charnel.store.bones;

import charnel.bones.Bones;

/** What copies of one death have in common. An id alone will not do, as bones made by hand often keep their model's. */
record Identity(String id, String name, long seed, String diedAt) {
    static Identity of(Bones bones) {
        return new Identity(bones.id(), bones.hero().name(), bones.seed(), bones.diedAt());
    }
}
