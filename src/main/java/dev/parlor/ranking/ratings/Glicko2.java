package dev.parlor.ranking.ratings;

import java.time.Duration;
import java.util.List;

/** A rating by Mark Glickman's Glicko-2. The short names in the arithmetic are those of his description. */
public record Glicko2(double rating, double deviation, double volatility) {
    /** A game against this opponent, with 1 for a win, 0.5 for a draw and 0 for a loss. */
    record Played(Glicko2 opponent, double score) {}

    public static final Glicko2 NEWCOMER = new Glicko2(1500, 350, 0.06);

    private static final double TAU = 0.5;
    private static final double SCALE = 173.7178;
    private static final double TOLERANCE = 1e-6;
    private static final double PROVISIONAL_DEVIATION = 110;

    /** What a year without a game adds to the square of the deviation: it takes one of 60 to 110. */
    private static final double VARIANCE_A_YEAR = 110 * 110 - 60 * 60;

    private static final double YEAR_MS = Duration.ofDays(365).toMillis();

    /** Never less certain than a newcomer's. */
    Glicko2 afterIdling(long ms) {
        double grown = Math.sqrt(deviation * deviation + VARIANCE_A_YEAR * Math.max(0, ms) / YEAR_MS);
        return new Glicko2(rating, Math.min(NEWCOMER.deviation, grown), volatility);
    }

    public boolean isProvisional() {
        return deviation > PROVISIONAL_DEVIATION;
    }

    public int rounded() {
        return (int) Math.round(rating);
    }

    /** The score is as in {@link Played}. */
    public Glicko2 afterGame(Glicko2 opponent, double score) {
        return after(List.of(new Played(opponent, score)));
    }

    /** The rating after one period with these games. */
    Glicko2 after(List<Played> games) {
        double information = 0;
        double surprise = 0;
        for (Played game : games) {
            double opponentPhi = game.opponent.deviation / SCALE;
            double g = 1 / Math.sqrt(1 + 3 * opponentPhi * opponentPhi / (Math.PI * Math.PI));
            double expected = 1 / (1 + Math.exp(-g * (rating - game.opponent.rating) / SCALE));
            information += g * g * expected * (1 - expected);
            surprise += g * (game.score - expected);
        }
        double phi = deviation / SCALE;
        double sigma = nextVolatility(surprise / information, phi * phi + 1 / information);
        double nextPhi = 1 / Math.sqrt(1 / (phi * phi + sigma * sigma) + information);
        return new Glicko2(rating + SCALE * nextPhi * nextPhi * surprise, SCALE * nextPhi, sigma);
    }

    /** Finds the root of {@link #f} by the Illinois method. The variance is phi squared plus v. */
    private double nextVolatility(double delta, double variance) {
        double a = Math.log(volatility * volatility);
        double b = a - TAU;
        if (delta * delta > variance) {
            b = Math.log(delta * delta - variance);
        } else {
            while (f(b, delta, variance) < 0) {
                b -= TAU;
            }
        }
        double fa = f(a, delta, variance);
        double fb = f(b, delta, variance);
        while (Math.abs(b - a) > TOLERANCE) {
            double c = a + (a - b) * fa / (fb - fa);
            double fc = f(c, delta, variance);
            if (fc * fb <= 0) {
                a = b;
                fa = fb;
            } else {
                fa /= 2;
            }
            b = c;
            fb = fc;
        }
        return Math.exp(a / 2);
    }

    private double f(double x, double delta, double variance) {
        double total = variance + Math.exp(x);
        return Math.exp(x) * (delta * delta - total) / (2 * total * total)
                - (x - Math.log(volatility * volatility)) / (TAU * TAU);
    }
}
