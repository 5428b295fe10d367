package dev.parlor.daily.rules;

import dev.parlor.engine.Event;

/** The first event of a daily room's game: the day that it counts for, and whether it counts. */
public record Challenged(String day, boolean practice) implements Event {}
