/** Tic-tac-toe. */
@NullMarked
package dev.parlor.games.marks.tictactoe;

import org.jspecify.annotations.NullMarked;
