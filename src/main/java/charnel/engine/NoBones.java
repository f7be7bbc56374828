package charnel.engine;

import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.protocol.UserError;
import java.util.List;
import java.util.Optional;

/** An empty source of bones, for a game whose bones were all drawn in advance. */
final class NoBones implements BonesSource {
    @Override
    public List<String> ids(Shelf shelf, String pool) {
        return List.of();
    }

    @Override
    public Optional<Departed> read(Shelf shelf, String pool, String id) {
        return Optional.empty();
    }

    @Override
    public Optional<Departed> latestWinner() {
        return Optional.empty();
    }

    @Override
    public Bones bundledKeeper() {
        throw new UserError("This replay reaches the last floor, but does not say who kept it.");
    }
}
