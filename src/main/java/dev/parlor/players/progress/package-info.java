/** What each player has reached and spent in each game. */
@NullMarked
package dev.parlor.players.progress;

import org.jspecify.annotations.NullMarked;
