/** Who follows a room, and the one filter on all that they are sent. */
@NullMarked
package dev.parlor.rooms.audience;

import org.jspecify.annotations.NullMarked;
