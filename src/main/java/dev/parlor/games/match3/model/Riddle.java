package dev.parlor.games.match3.model;

/**
 * A set position into which no gems drop, and which is never shuffled.
 *
 * @param firstSwap begins a solution, for a player who asks
 */
public record Riddle(int number, int island, String id, Move firstSwap) {}
