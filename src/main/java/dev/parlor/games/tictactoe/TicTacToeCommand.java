package dev.parlor.games.tictactoe;

import dev.parlor.engine.Command;

sealed interface TicTacToeCommand extends Command {
    record Place(int cell) implements TicTacToeCommand {}
}
