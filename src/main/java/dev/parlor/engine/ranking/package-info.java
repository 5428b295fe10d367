/** Leaderboards, and what a finished room means for them. */
@NullMarked
package dev.parlor.engine.ranking;

import org.jspecify.annotations.NullMarked;
