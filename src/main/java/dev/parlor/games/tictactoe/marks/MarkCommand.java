package dev.parlor.games.tictactoe.marks;

import dev.parlor.engine.Command;

public sealed interface MarkCommand extends Command {
    record Place(int cell) implements MarkCommand {}
}
