package dev.parlor.games.match3.model;

/** Epoch milliseconds: when the next swap is taken, and when time is up. */
public record Clock(long readyAt, long endsAt) {
    Clock later(long ms) {
        return new Clock(readyAt + ms, endsAt + ms);
    }
}
