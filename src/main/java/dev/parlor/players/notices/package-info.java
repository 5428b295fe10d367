/** The channel to a player on any page: stored notices, and topics that are not stored. */
@NullMarked
package dev.parlor.players.notices;

import org.jspecify.annotations.NullMarked;
