package dev.parlor.engine.chance;

import java.util.random.RandomGenerator;

/**
 * A room's secret. Each random value is a keyed hash (SipHash-2-4) of the seed, a stream and a position in it, so the
 * values that a player has seen say nothing about the others.
 */
public record Seed(long key0, long key1) {
    /** A value from 0 up to, but not including, the bound. */
    public int below(int bound, long stream, long position) {
        return (int) Long.remainderUnsigned(hash(stream, position), bound);
    }

    /** The values of one stream, from its start. */
    public RandomGenerator stream(long stream) {
        return new RandomGenerator() {
            private long position;

            @Override
            public long nextLong() {
                return hash(stream, position++);
            }
        };
    }

    long hash(long stream, long position) {
        var sip = new SipHash(key0, key1);
        sip.absorb(stream);
        sip.absorb(position);
        return sip.finish(2 * Long.BYTES);
    }

    @Override
    public String toString() {
        return "Seed[secret]";
    }
}
