/** What a player has reached and spent in one game. */
@NullMarked
package dev.parlor.engine.progress;

import org.jspecify.annotations.NullMarked;
