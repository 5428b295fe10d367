package dev.parlor.engine;

/** No server was up for this long. A game moves its clocks on by as much, so that downtime costs nobody. */
public record Resumed(long gapMs) implements Event {}
