package dev.parlor.leaderboard;

import dev.parlor.engine.Board;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import org.jspecify.annotations.Nullable;

/** A player's row on one board in one period. */
@Entity
class Standing {
    @Embeddable
    record Key(String board, String span, String playerId) {}

    @EmbeddedId
    Key id;

    long score;
    long tiebreak;
    boolean provisional;
    int wins;
    int draws;
    int losses;

    /** The one run that the row shows, on a board of single runs. */
    @Nullable
    String roomId;

    long sortFirst;
    long sortSecond;

    /** Since when the row has had its figures; of two equal rows, the earlier comes first. Zero while it is new. */
    long reachedAt;

    protected Standing() {}

    Standing(Key id) {
        this.id = id;
    }

    boolean isNew() {
        return reachedAt == 0;
    }

    Figures figures() {
        return new Figures(score, tiebreak);
    }

    void count(int points) {
        wins += points == Duel.WIN ? 1 : 0;
        draws += points == Duel.DRAW ? 1 : 0;
        losses += points == Duel.LOSS ? 1 : 0;
    }

    /** Provisional ratings stand below established ones. */
    void setRating(long value, boolean isProvisional, long at) {
        score = value;
        provisional = isProvisional;
        sortAs(new Figures(isProvisional ? 1 : 0, -value), at);
    }

    void setFigures(Figures figures, Board.Kind kind, @Nullable String room, long at) {
        score = figures.score();
        tiebreak = figures.tiebreak();
        roomId = room;
        sortAs(figures.sortable(kind), at);
    }

    private void sortAs(Figures key, long at) {
        if (isNew() || sortFirst != key.score() || sortSecond != key.tiebreak()) {
            sortFirst = key.score();
            sortSecond = key.tiebreak();
            reachedAt = at;
        }
    }
}
