package dev.parlor.engine.race;

import dev.parlor.engine.events.Command;

sealed interface RaceCommand extends Command {
    record Ready() implements RaceCommand {}
}
