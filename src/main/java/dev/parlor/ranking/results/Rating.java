package dev.parlor.ranking.results;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import org.jspecify.annotations.Nullable;

@Entity
class Rating {
    @Embeddable
    record Key(String board, String playerId) {}

    @EmbeddedId
    @SuppressWarnings("UnusedVariable") // Stored.
    private Key id;

    private double rating;
    private double deviation;
    private double volatility;

    /** The last rated game. */
    private @Nullable Long playedAt;

    protected Rating() {}

    Rating(Key id) {
        this.id = id;
        set(Glicko2.NEWCOMER, null);
    }

    Glicko2 get() {
        return new Glicko2(rating, deviation, volatility);
    }

    /** As a game at this time finds it. */
    Glicko2 at(long time) {
        return playedAt == null ? get() : get().afterIdling(time - playedAt);
    }

    final void set(Glicko2 value, @Nullable Long gameAt) {
        playedAt = gameAt;
        rating = value.rating();
        deviation = value.deviation();
        volatility = value.volatility();
    }
}
