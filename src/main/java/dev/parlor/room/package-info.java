/** Rooms: their seats, steps, deadlines and recovery. Nothing here names a game. */
@NullMarked
package dev.parlor.room;

import org.jspecify.annotations.NullMarked;
