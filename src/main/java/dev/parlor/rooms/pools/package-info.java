/** The threads that all rooms share. */
@NullMarked
package dev.parlor.rooms.pools;

import org.jspecify.annotations.NullMarked;
