package dev.parlor.engine;

/** Nobody could play for this long. The room and {@link Rules#shiftClocks} move their clocks on by as much. */
public record Resumed(long gapMs) implements Event {}
