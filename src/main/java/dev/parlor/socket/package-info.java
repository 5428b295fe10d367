/** The WebSocket protocol. */
@NullMarked
package dev.parlor.socket;

import org.jspecify.annotations.NullMarked;
