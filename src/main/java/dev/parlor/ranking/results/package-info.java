/** What happened: finished games, runs, attempts and ratings. */
@NullMarked
package dev.parlor.ranking.results;

import org.jspecify.annotations.NullMarked;
