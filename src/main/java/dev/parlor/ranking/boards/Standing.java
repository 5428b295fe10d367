package dev.parlor.ranking.boards;

import dev.parlor.engine.ranking.Leaderboard;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import org.jspecify.annotations.Nullable;

/** A player's row on one board in one period. */
@Entity
public class Standing {
    @Embeddable
    public record Key(String board, String span, String playerId) {
        Ladder ladder() {
            return new Ladder(board, span);
        }
    }

    @EmbeddedId
    Key id;

    public long score;
    public long tiebreak;
    boolean provisional;
    int wins;
    int draws;
    int losses;

    /** The one run that the row shows, on a board of single runs. */
    @Nullable
    String roomId;

    /** A {@link SortKey}. Null while the row is new. */
    byte @Nullable [] sortKey;

    protected Standing() {}

    Standing(Key id) {
        this.id = id;
    }

    Figures figures() {
        return new Figures(score, tiebreak);
    }

    /** Takes the sign of a game's result: a win is above zero, and a loss below. */
    public void count(int result) {
        wins += result > 0 ? 1 : 0;
        draws += result == 0 ? 1 : 0;
        losses += result < 0 ? 1 : 0;
    }

    /** Provisional ratings stand below established ones. */
    public void setRating(long value, boolean isProvisional, long at) {
        score = value;
        provisional = isProvisional;
        sortAs(new Figures(isProvisional ? 1 : 0, -value), at);
    }

    public void setFigures(Figures figures, Leaderboard.Kind kind, @Nullable String room, long at) {
        score = figures.score();
        tiebreak = figures.tiebreak();
        roomId = room;
        sortAs(figures.sortable(kind), at);
    }

    public void keepBest(Figures figures, Leaderboard.Kind kind, @Nullable String room, long at) {
        if (sortKey == null || figures.beats(figures(), kind)) {
            setFigures(figures, kind, room, at);
        }
    }

    /** The key keeps the time since when the row has had its figures: of two equal rows, the earlier comes first. */
    private void sortAs(Figures sortable, long at) {
        byte[] key = SortKey.of(sortable, at, id.playerId());
        if (sortKey == null || !SortKey.haveSameFigures(key, sortKey)) {
            sortKey = key;
        }
    }
}
