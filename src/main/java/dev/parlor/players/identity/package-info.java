/** Players, their names and their tokens. */
@NullMarked
package dev.parlor.players.identity;

import org.jspecify.annotations.NullMarked;
