package dev.parlor.games.match3;

import dev.parlor.engine.events.Command;

sealed interface Match3Command extends Command {
    record Swap(int from, int to) implements Match3Command {}

    record Hammer(int cell) implements Match3Command {}

    record Shuffle() implements Match3Command {}

    /** Takes the extra moves on offer. */
    record TakeMoves() implements Match3Command {}

    record DeclineMoves() implements Match3Command {}
}
