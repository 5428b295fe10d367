package dev.parlor.engine.ghost;

import dev.parlor.engine.events.Event;

/** The first event of a ghost room's game. The others are those of a deal that was made so many milliseconds earlier. */
public record Redealt(long laterMs) implements Event {}
