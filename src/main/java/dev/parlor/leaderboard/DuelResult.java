package dev.parlor.leaderboard;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;

/** One seat's side of a finished game for two. */
@Entity
@SuppressWarnings("UnusedVariable") // Stored, and read by queries.
class DuelResult {
    @Embeddable
    record Key(String roomId, int seat) {}

    @EmbeddedId
    private Key id;

    private String board;
    private String playerId;
    private String opponentId;
    private int points;
    private boolean rated;
    private int ratingBefore;
    private int ratingAfter;
    private long finishedAt;

    protected DuelResult() {}

    DuelResult(Duel duel, int seat, boolean rated, Glicko2 before, Glicko2 after) {
        id = new Key(duel.room().id(), seat);
        board = duel.board();
        playerId = duel.room().playerIn(seat);
        opponentId = duel.room().playerIn(1 - seat);
        points = duel.pointsOf(seat);
        this.rated = rated;
        ratingBefore = before.rounded();
        ratingAfter = after.rounded();
        finishedAt = duel.room().at();
    }

    boolean rated() {
        return rated;
    }

    int ratingBefore() {
        return ratingBefore;
    }

    int ratingAfter() {
        return ratingAfter;
    }
}
