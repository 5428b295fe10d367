/** Tic-tac-toe in which each player keeps three marks. */
@NullMarked
package dev.parlor.games.marks.vanishing;

import org.jspecify.annotations.NullMarked;
