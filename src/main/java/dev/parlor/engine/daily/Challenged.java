package dev.parlor.engine.daily;

import dev.parlor.engine.events.Event;

/** The first event of a daily room's game: the day that it counts for, and whether it counts. */
public record Challenged(String day, boolean practice) implements Event {}
