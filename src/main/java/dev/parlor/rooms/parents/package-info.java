/** Tells whatever a room belongs to of its end. */
@NullMarked
package dev.parlor.rooms.parents;

import org.jspecify.annotations.NullMarked;
