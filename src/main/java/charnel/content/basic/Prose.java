package charnel.content.basic;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks words that are shown and that no rule reads, so that rewording them leaves replays valid. Text that a rule
 * sorts, compares, searches or keeps as a key is not prose, nor is text whose mere presence switches a rule on.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Prose {
    /** Whether the length of a list matters, as it does when a rule draws from the list at random. */
    boolean counted() default true;
}
