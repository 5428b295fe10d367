/** Whom each player has added as a friend, or blocked. */
@NullMarked
package dev.parlor.players.contacts;

import org.jspecify.annotations.NullMarked;
