/** What each player has reached and spent in each game. */
@NullMarked
package dev.parlor.progress;

import org.jspecify.annotations.NullMarked;
