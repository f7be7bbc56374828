package charnel.engine.world;

import java.util.List;

/** A shop. Its wares are identified, and {@code markup} is the percent of their worth that it asks. */
public record Shop(String name, int markup, List<Item> wares) {}
