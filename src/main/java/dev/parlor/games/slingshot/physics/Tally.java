package dev.parlor.games.slingshot.physics;

/** One shot's points. */
final class Tally {
    static final int BLOCK_POINTS = 100;

    private static final int PIG_POINTS = 500 * 10;
    private static final int COMBO_POINTS = 100;
    private static final int COMBO_WINDOW_MS = 500;

    private final Recording recording;
    private final int birdsLeft;
    private int points;
    private int combo;
    private int lastFeatMs = -COMBO_WINDOW_MS - 1;

    /** The bird in flight counts among those left. */
    Tally(Recording recording, int birdsLeft) {
        this.recording = recording;
        this.birdsLeft = birdsLeft;
    }

    int pigPoints() {
        return PIG_POINTS / birdsLeft;
    }

    /** A topple, a break or a hit on a pig, with the points that it is worth by itself. */
    void feat(int ms, int id, Pose at, int worth) {
        combo = ms - lastFeatMs <= COMBO_WINDOW_MS ? combo + 1 : 0;
        lastFeatMs = ms;
        int gained = worth + COMBO_POINTS * combo;
        if (gained > 0) {
            points += gained;
            recording.cue(Cue.of(ms, Cue.Kind.SCORE, id, at, gained).inCombo(combo));
        }
    }

    int points() {
        return points;
    }
}
