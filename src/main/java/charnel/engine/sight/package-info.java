/** The one place where the truth becomes a View. */
@NullMarked
package charnel.engine.sight;

import org.jspecify.annotations.NullMarked;
