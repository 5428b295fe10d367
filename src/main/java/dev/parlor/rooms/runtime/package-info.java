/** Rooms in memory: the way of a request to its stored step, and deadlines. */
@NullMarked
package dev.parlor.rooms.runtime;

import org.jspecify.annotations.NullMarked;
