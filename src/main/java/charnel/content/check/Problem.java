package charnel.content.check;

/**
 * One thing wrong with the content.
 *
 * @param file its name within data/: {@code monsters.json}
 * @param pointer a JSON pointer to the value, such as {@code /3/talents/0}
 */
public record Problem(String file, String pointer, String message) {}
