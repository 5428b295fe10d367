/** The channel to a player on any page: stored notices, and topics that are not stored. */
@NullMarked
package dev.parlor.notices;

import org.jspecify.annotations.NullMarked;
