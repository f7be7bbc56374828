package charnel.content.basic;

/** An entry in the catalogue. Its description is flavour and advice: the numbers are derived from its other fields. */
public interface Definition {
    String id();

    String name();

    String description();
}
