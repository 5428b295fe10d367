/** Gomoku. */
@NullMarked
package dev.parlor.games.tictactoe.gomoku;

import org.jspecify.annotations.NullMarked;
