package charnel.content.floor;

import charnel.content.basic.Colour;
import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import charnel.content.power.Power;

/** A trap in plain view. Its power is aimed at its own tile, at the floor's danger. */
public record Trap(
        String id,
        @Prose String name,
        @Prose String description,
        Colour colour,
        Power power,
        boolean singleUse,
        int fromDanger,
        int frequency)
        implements Definition {}
