package dev.parlor.games.marks;

import dev.parlor.engine.events.Command;

public sealed interface MarkCommand extends Command {
    record Place(int cell) implements MarkCommand {}
}
