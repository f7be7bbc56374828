package charnel.bones;

import org.jspecify.annotations.Nullable;

/**
 * One of the dead whom a game awaits.
 *
 * @param place the floor of its resting place
 * @param nemesis the ghost that killed it, if that one still walks
 */
public record Awaited(
        Departed departed, String place, @Nullable Departed nemesis) {}
