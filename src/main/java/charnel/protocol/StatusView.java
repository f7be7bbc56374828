package charnel.protocol;

import charnel.content.power.Status;

/** A status and its turns left, which are {@link Integer#MAX_VALUE} for one that never ends. */
public record StatusView(Status status, int turns) {}
