package dev.parlor.engine;

/**
 * The time and the randomness of a decision.
 *
 * @param now epoch milliseconds on the server's clock
 */
public record Context(long now, Seed seed) {}
