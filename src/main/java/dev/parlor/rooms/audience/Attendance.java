package dev.parlor.rooms.audience;

/**
 * Who follows a room on one server, or on several.
 *
 * @param seats a bit for each seat whose player is connected
 */
record Attendance(int seats, int spectators) {
    static final Attendance NOBODY = new Attendance(0, 0);

    boolean has(int seat) {
        return (seats & (1 << seat)) != 0;
    }

    Attendance plus(Attendance other) {
        return new Attendance(seats | other.seats, spectators + other.spectators);
    }
}
