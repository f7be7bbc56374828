package charnel.ghost;

import charnel.text.Ids;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How the dead behave as haunts. A ghost has the first of these that its mood or a trait gives it. */
public enum Temperament {
    MURDEROUS("Murderous Ghost", Mood.FELL, Trait.ALTRUISM),
    SADISTIC("Sadistic Ghost", Mood.MACABRE, Trait.ALTRUISM),
    VIOLENT("Violent Ghost", Mood.BERSERK, Trait.ANGER),
    MOANING("Moaning Spirit", Mood.MELANCHOLY, Trait.DEPRESSION),
    HOWLING("Howling Spirit", Mood.MAD, Trait.VULNERABILITY),
    ANGRY("Angry Ghost", Mood.POSSESSED, null),
    ENERGETIC("Energetic Poltergeist", Mood.FEY, Trait.ACTIVITY),
    SECRETIVE("Secretive Poltergeist", Mood.SECRETIVE, Trait.SELF_CONSCIOUSNESS),
    TROUBLESOME("Troublesome Poltergeist", null, Trait.IMMODERATION),
    RESTLESS("Restless Haunt", null, null),
    FORLORN("Forlorn Haunt", null, null);

    private final String title;
    private final @Nullable Mood mood;
    private final @Nullable Trait trait;

    Temperament(String title, @Nullable Mood mood, @Nullable Trait trait) {
        this.title = title;
        this.mood = mood;
        this.trait = trait;
    }

    public String id() {
        return Ids.of(this);
    }

    public String title() {
        return title;
    }

    Optional<Mood> mood() {
        return Optional.ofNullable(mood);
    }

    Optional<Trait> trait() {
        return Optional.ofNullable(trait);
    }
}
