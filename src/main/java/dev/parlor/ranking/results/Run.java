package dev.parlor.ranking.results;

import dev.parlor.engine.ranking.Ranking.Score;
import dev.parlor.ranking.boards.Figures;
import dev.parlor.rooms.rules.FinishedRoom;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;

/** One player's ranked run, on one board. */
@Entity
class Run {
    @Embeddable
    record Key(String roomId, String board) {}

    @EmbeddedId
    Key id;

    String playerId;
    String level;
    long score;
    long tiebreak;
    /** The host has taken it off the boards. */
    boolean struck;

    /** The standings have it. */
    boolean counted;

    long finishedAt;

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
