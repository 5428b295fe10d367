package dev.parlor.ranking.results;

import dev.parlor.ranking.ratings.Glicko2;
import dev.parlor.ranking.ratings.Rating;
import dev.parlor.rooms.rules.FinishedRoom;
import org.jspecify.annotations.Nullable;

/**
 * One seat's side of a finished game for two.
 *
 * @param struck the host has taken it off the boards
 * @param deviationBefore null in old games
 */
record DuelResult(
        String room,
        int seat,
        String board,
        String playerId,
        String opponentId,
        int points,
        boolean rated,
        boolean struck,
        int ratingBefore,
        int ratingAfter,
        @Nullable Double deviationBefore,
        long finishedAt) {
    static DuelResult of(Duel duel, int seat, boolean rated, Glicko2 before, Glicko2 after) {
        FinishedRoom room = duel.room();
        return new DuelResult(
                room.id(),
                seat,
                duel.board(),
                duel.idIn(seat),
                duel.idIn(1 - seat),
                duel.pointsOf(seat),
                rated,
                false,
                before.rounded(),
                after.rounded(),
                before.deviation(),
                room.at());
    }

    DuelResult withRatings(Glicko2 before, Glicko2 after) {
        return new DuelResult(
                room,
                seat,
                board,
                playerId,
                opponentId,
                points,
                rated,
                struck,
                before.rounded(),
                after.rounded(),
                before.deviation(),
                finishedAt);
    }

    Rating.Key ratingKey() {
        return new Rating.Key(board, playerId);
    }

    boolean isOfHouse() {
        return playerId.startsWith(Duel.HOUSE);
    }

    /** The boards of periods rank games between people alone. */
    boolean earnsPoints() {
        return rated && !struck && !opponentId.startsWith(Duel.HOUSE);
    }
}
