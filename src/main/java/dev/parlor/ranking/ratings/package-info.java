/** Players' ratings, and how often each pair has played today. */
@NullMarked
package dev.parlor.ranking.ratings;

import org.jspecify.annotations.NullMarked;
