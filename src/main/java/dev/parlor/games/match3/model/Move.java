package dev.parlor.games.match3.model;

/** Two cells to swap. */
public record Move(int from, int to) {}
