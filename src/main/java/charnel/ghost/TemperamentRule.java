package charnel.ghost;

import charnel.bones.Bones;
import charnel.bones.Nature;
import charnel.chance.Rng;
import charnel.text.English;
import java.util.Optional;

/** A ghost's temperament, and the reason for it in a sentence. */
record TemperamentRule(Temperament temperament, String reason) {
    static TemperamentRule of(Bones bones, boolean raised) {
        String name = bones.hero().name();
        if (raised) {
            return new TemperamentRule(Temperament.MURDEROUS, name + " was at rest until someone robbed the grave.");
        }
        for (Temperament temperament : Temperament.values()) {
            Optional<String> cause = byMood(temperament, bones).or(() -> byTrait(temperament, bones));
            if (cause.isPresent()) {
                return new TemperamentRule(temperament, name + " " + cause.get() + ".");
            }
        }
        return byTies(name, bones.nature(), ended(bones));
    }

    private static Optional<String> byMood(Temperament temperament, Bones bones) {
        Nature nature = bones.nature();
        return temperament
                .mood()
                .map(Mood::id)
                .filter(mood -> mood.equals(nature.mood()))
                .map(mood -> withEvidence(nature, mood, ended(bones) + " in " + English.a(mood) + " mood"));
    }

    private static Optional<String> byTrait(Temperament temperament, Bones bones) {
        return temperament.trait().flatMap(trait -> {
            int value = bones.nature().trait(trait.key());
            // Altruism is the only trait that gives a temperament by being low.
            boolean low = trait == Trait.ALTRUISM;
            int chance = low ? Trait.lowChance(value) : Trait.highChance(value);
            String finding = "was " + (low ? "low" : "high") + " in " + trait.label() + " (" + value + " of 100)";
            return Rng.stream(bones.seed(), "temperament " + temperament.id()).percent(chance)
                    ? Optional.of(withEvidence(bones.nature(), trait.key(), finding))
                    : Optional.empty();
        });
    }

    /** The reason gives no numbers, since either trait may be one that nothing in the life ever moved. */
    private static TemperamentRule byTies(String name, Nature nature, String ended) {
        int company = nature.trait(Trait.GREGARIOUSNESS.key());
        if (company >= nature.trait(Trait.DUTIFULNESS.key())) {
            return new TemperamentRule(
                    Temperament.RESTLESS,
                    company > Nature.MIDDLING
                            ? name + " " + evidence(nature, Trait.GREGARIOUSNESS, "loved company")
                                    + ", and cannot bear to be alone."
                            : name + " " + ended + " before any duty had taken hold, and cannot settle.");
        }
        if (nature.jobsDone() == 0) {
            return new TemperamentRule(Temperament.RESTLESS, name + " never finished exploring a single floor.");
        }
        return new TemperamentRule(
                Temperament.FORLORN,
                name + " " + evidence(nature, Trait.DUTIFULNESS, "put duty before company") + ", and " + ended
                        + " alone with the work undone.");
    }

    private static String ended(Bones bones) {
        return bones.won() ? "took the Keeper's post" : "died";
    }

    private static String evidence(Nature nature, Trait trait, String otherwise) {
        return nature.evidence().getOrDefault(trait.key(), otherwise);
    }

    private static String withEvidence(Nature nature, String key, String finding) {
        String evidence = nature.evidence().get(key);
        return evidence == null ? finding : evidence + ", and so " + finding;
    }
}
