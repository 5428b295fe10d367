package dev.parlor.ranking.results;

import dev.parlor.ranking.ratings.PairTallies;
import dev.parlor.ranking.ratings.Rating;
import dev.parlor.rooms.rules.FinishedRoom;

/** A finished game for two, on one board. */
record Duel(FinishedRoom room, String board) {
    static final int WIN = 2;
    static final int DRAW = 1;
    static final int LOSS = 0;

    Rating.Key ratingKey(int seat) {
        return new Rating.Key(board, room.playerIn(seat));
    }

    PairTallies.Pair pair() {
        return PairTallies.Pair.of(board, room.playerIn(0), room.playerIn(1));
    }

    int pointsOf(int seat) {
        return pointsOf(room, seat);
    }

    static int pointsOf(FinishedRoom room, int seat) {
        Integer winner = room.outcome().winner();
        return winner == null ? DRAW : winner == seat ? WIN : LOSS;
    }
}
