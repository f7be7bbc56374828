/** What everything is and does, in words and numbers that are derived from the data. */
@NullMarked
package charnel.sheet.describe;

import org.jspecify.annotations.NullMarked;
