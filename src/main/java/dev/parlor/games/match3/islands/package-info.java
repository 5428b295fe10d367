/** What the adventure leaves on its islands: rebuilding, the weekly event, and gifts of boosters. */
@NullMarked
package dev.parlor.games.match3.islands;

import org.jspecify.annotations.NullMarked;
