/** The terms that every other definition uses: stats, skills, elements, terrain and places. */
@NullMarked
package charnel.content.basic;

import org.jspecify.annotations.NullMarked;
