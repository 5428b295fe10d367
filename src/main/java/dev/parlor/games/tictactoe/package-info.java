/** Tic-tac-toe. */
@NullMarked
package dev.parlor.games.tictactoe;

import org.jspecify.annotations.NullMarked;
