package dev.parlor.engine;

/** A clock for each seat, which starts with some minutes and gains some seconds with each move. */
public record TimeControl(int minutes, int incrementSeconds) {
    /** As in a room's options, such as {@code 3+2}. */
    public String name() {
        return minutes + "+" + incrementSeconds;
    }
}
