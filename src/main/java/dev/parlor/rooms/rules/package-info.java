/** A room's own rules: seats, clocks, offers and series. They are pure, as a game's are. */
@NullMarked
package dev.parlor.rooms.rules;

import org.jspecify.annotations.NullMarked;
