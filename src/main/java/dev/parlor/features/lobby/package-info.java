/** The home page: who is online, and which games can be joined or watched. */
@NullMarked
package dev.parlor.features.lobby;

import org.jspecify.annotations.NullMarked;
