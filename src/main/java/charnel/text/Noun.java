package charnel.text;

/** Someone or something that a sentence can be about: "you", "the ogre", "Mira's ghost". */
public record Noun(String text, boolean secondPerson) {
    public static final Noun YOU = new Noun("you", true);
    public static final Noun SOMETHING = of("something");

    public static Noun of(String text) {
        return new Noun(text, false);
    }

    public String possessive() {
        return secondPerson ? "your" : English.possessive(text);
    }

    public String verb(String verb) {
        return secondPerson ? verb : English.thirdPerson(verb);
    }
}
