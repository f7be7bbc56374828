package charnel.content;

import java.util.List;

/** How a branch's floors are built and stocked. */
public record Design(List<String> generators) {}
