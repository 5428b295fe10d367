package dev.parlor.race;

import dev.parlor.engine.Command;

sealed interface RaceCommand extends Command {
    record Ready() implements RaceCommand {}
}
