/** Ultimate tic-tac-toe. */
@NullMarked
package dev.parlor.games.tictactoe.ultimate;

import org.jspecify.annotations.NullMarked;
