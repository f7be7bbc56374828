package charnel.bot.tally;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.dead.RuleSet;
import charnel.protocol.Setup;
import org.jspecify.annotations.Nullable;

/** Who plays each seed of a run. What is not given is drawn from the seed, so any game can be played again alone. */
public record HeroPicker(
        Catalogue catalogue,
        @Nullable String species,
        @Nullable String background) {
    public static final String PLAYER = "bot";

    public Setup setup(long seed) {
        Rng rng = Rng.stream(seed, "lineup");
        String name = rng.pick(catalogue.lexicon().botNames());
        String anySpecies = rng.pick(catalogue.species().all()).id();
        String anyBackground = rng.pick(catalogue.backgrounds().all()).id();
        return new Setup(
                name,
                species == null ? anySpecies : species,
                background == null ? anyBackground : background,
                seed,
                PLAYER,
                RuleSet.DEFAULT,
                true,
                null,
                false,
                true);
    }
}
