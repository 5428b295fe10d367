/** The WebSocket protocol. */
@NullMarked
package dev.parlor.rooms.socket;

import org.jspecify.annotations.NullMarked;
