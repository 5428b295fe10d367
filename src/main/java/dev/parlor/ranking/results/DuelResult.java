package dev.parlor.ranking.results;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import org.jspecify.annotations.Nullable;

/** One seat's side of a finished game for two. */
@Entity
class DuelResult {
    @Embeddable
    record Key(String roomId, int seat) {}

    @EmbeddedId
    Key id;

    String board;
    String playerId;
    String opponentId;
    int points;
    boolean rated;
    /** The host has taken it off the boards. */
    boolean struck;

    int ratingBefore;
    int ratingAfter;

    /** Null in old games. */
    @Nullable
    Double deviationBefore;

    long finishedAt;

    protected DuelResult() {}

    DuelResult(Duel duel, int seat, boolean rated, Glicko2 before, Glicko2 after) {
        id = new Key(duel.room().id(), seat);
        board = duel.board();
        playerId = duel.room().playerIn(seat);
        opponentId = duel.room().playerIn(1 - seat);
        points = duel.pointsOf(seat);
        this.rated = rated;
        setRatings(before, after);
        finishedAt = duel.room().at();
    }

    final void setRatings(Glicko2 before, Glicko2 after) {
        ratingBefore = before.rounded();
        deviationBefore = before.deviation();
        ratingAfter = after.rounded();
    }
}
