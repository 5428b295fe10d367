package dev.parlor.rooms.rules;

import dev.parlor.engine.Computer;
import org.jspecify.annotations.Nullable;

/** Where the computer sits, and how well it plays. */
public record ComputerSeat(int seat, Computer.Level level) {
    /** The computer among a snapshot's players. Pages name it in their own language, by its level. */
    record Shown(@Nullable String id, String name, Computer.Level level) {}

    public Shown shown() {
        return new Shown(null, "Computer", level);
    }
}
