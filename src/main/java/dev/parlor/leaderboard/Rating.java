package dev.parlor.leaderboard;

import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;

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

    protected Rating() {}

    Rating(Key id) {
        this.id = id;
        set(Glicko2.NEWCOMER);
    }

    Glicko2 get() {
        return new Glicko2(rating, deviation, volatility);
    }

    final void set(Glicko2 value) {
        rating = value.rating();
        deviation = value.deviation();
        volatility = value.volatility();
    }
}
