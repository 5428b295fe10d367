package dev.parlor.ranking.results;

import dev.parlor.engine.ranking.Ranking;
import dev.parlor.ranking.ratings.PairTallies;
import dev.parlor.ranking.ratings.Rating;
import dev.parlor.rooms.rules.FinishedRoom;
import java.util.Optional;

/** A finished game for two, on one board. The house has the seat that no player has. */
record Duel(FinishedRoom room, String board, Optional<Ranking.HouseRating> house) {
    /** In place of a player's id, before the name of a house opponent. No id has a colon. */
    static final String HOUSE = "house:";

    static final int WIN = 2;
    static final int DRAW = 1;
    static final int LOSS = 0;

    Rating.Key ratingKey(int seat) {
        return new Rating.Key(board, idIn(seat));
    }

    String idIn(int seat) {
        return houseIn(seat).map(opponent -> HOUSE + opponent.opponent()).orElseGet(() -> room.playerIn(seat));
    }

    Optional<Ranking.HouseRating> houseIn(int seat) {
        return house.filter(unused -> !room.players().containsKey(seat));
    }

    /** All house opponents count as one. */
    PairTallies.Pair pair() {
        return PairTallies.Pair.of(
                board, room.players().getOrDefault(0, HOUSE), room.players().getOrDefault(1, HOUSE));
    }

    int pointsOf(int seat) {
        return pointsOf(room, seat);
    }

    static int pointsOf(FinishedRoom room, int seat) {
        Integer winner = room.outcome().winner();
        return winner == null ? DRAW : winner == seat ? WIN : LOSS;
    }
}
