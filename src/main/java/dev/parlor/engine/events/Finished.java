package dev.parlor.engine.events;

/** The last event of every game. The room adds it; the outcome's fields stand in the event itself. */
public record Finished(Outcome outcome) implements Event {}
