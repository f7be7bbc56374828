package charnel.content;

import java.util.List;

/** A drawn piece of a floor: a ghost vault or a set piece. */
public record Layout(String id, String name, String description, List<String> rows) implements Definition {}
