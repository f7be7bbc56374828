/** Reads the character dumps of Dungeon Crawl Stone Soup, and turns its dead into bones. */
@NullMarked
package charnel.store.crawl;

import org.jspecify.annotations.NullMarked;
