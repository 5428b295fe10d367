/** What the adventure leaves on its islands: their rebuilding, and the weekly festivals. */
@NullMarked
package dev.parlor.games.match3.islands;

import org.jspecify.annotations.NullMarked;
