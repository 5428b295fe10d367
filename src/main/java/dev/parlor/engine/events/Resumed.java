package dev.parlor.engine.events;

/** Nobody could play for this long. The room and {@link Rules#shiftClocks} move their clocks on by as much. */
public record Resumed(long gapMs) implements Event {}
