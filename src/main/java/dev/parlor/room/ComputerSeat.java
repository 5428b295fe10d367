package dev.parlor.room;

import dev.parlor.engine.Computer;
import org.jspecify.annotations.Nullable;

/** Where the computer sits, and how well it plays. */
record ComputerSeat(int seat, Computer.Level level) {
    /** The computer among a snapshot's players. Pages name it in their own language, by its level. */
    record Shown(@Nullable String id, String name, Computer.Level level) {}

    Shown shown() {
        return new Shown(null, "Computer", level);
    }
}
