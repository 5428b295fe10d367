package dev.parlor.leaderboard;

import dev.parlor.engine.Ranking.Score;
import dev.parlor.room.FinishedRoom;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;

/** One player's ranked run, on one board. */
@Entity
@SuppressWarnings("UnusedVariable") // Stored, and read by queries.
class Run {
    @Embeddable
    record Key(String roomId, String board) {}

    @EmbeddedId
    private Key id;

    private String playerId;
    private String level;
    private long score;
    private long tiebreak;
    private long finishedAt;

    protected Run() {}

    Run(FinishedRoom room, Score figures) {
        id = new Key(room.id(), figures.board().name());
        playerId = room.playerIn(0);
        level = figures.level();
        score = figures.value();
        tiebreak = figures.tiebreak();
        finishedAt = room.at();
    }

    Figures figures() {
        return new Figures(score, tiebreak);
    }
}
