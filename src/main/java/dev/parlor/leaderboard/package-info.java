/** Results, ratings and the leaderboards. */
@NullMarked
package dev.parlor.leaderboard;

import org.jspecify.annotations.NullMarked;
