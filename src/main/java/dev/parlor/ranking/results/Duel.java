package dev.parlor.ranking.results;

import dev.parlor.rooms.rules.FinishedRoom;

/** A finished game for two, on one board. */
public record Duel(FinishedRoom room, String board) {
    public static final int WIN = 2;
    public static final int DRAW = 1;
    public static final int LOSS = 0;

    int pointsOf(int seat) {
        return pointsOf(room, seat);
    }

    static int pointsOf(FinishedRoom room, int seat) {
        Integer winner = room.outcome().winner();
        return winner == null ? DRAW : winner == seat ? WIN : LOSS;
    }
}
