/** Who is online, and which games can be joined or watched. */
@NullMarked
package dev.parlor.lobby;

import org.jspecify.annotations.NullMarked;
