/** The adventure's levels, and a player's way through them. */
@NullMarked
package dev.parlor.games.match3.adventure;

import org.jspecify.annotations.NullMarked;
