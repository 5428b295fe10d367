package dev.parlor.engine;

import dev.parlor.engine.chance.Seed;

/**
 * The time and the randomness of a decision.
 *
 * @param now epoch milliseconds on the server's clock
 * @param arrivedAt when the command reached the server, which is before {@code now} if it had to wait
 */
public record Context(long now, Seed seed, long arrivedAt) {
    public Context(long now, Seed seed) {
        this(now, seed, now);
    }
}
