package charnel.text;

/**
 * Someone or something that a sentence can be about: "you", "the ogre", "Mira's ghost".
 *
 * @param own the word for what is theirs: "your", "its" or "their"
 */
public record Noun(String text, boolean secondPerson, String own) {
    public static final Noun YOU = new Noun("you", true, "your");
    public static final Noun SOMETHING = of("something");

    public static Noun of(String text) {
        return new Noun(text, false, "its");
    }

    public static Noun person(String name) {
        return new Noun(name, false, "their");
    }

    public String possessive() {
        return secondPerson ? "your" : English.possessive(text);
    }

    public String verb(String verb) {
        return secondPerson ? verb : English.thirdPerson(verb);
    }
}
