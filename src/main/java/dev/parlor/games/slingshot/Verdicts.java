package dev.parlor.games.slingshot;

import dev.parlor.games.slingshot.SlingshotEvent.Settled;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.physics.Playout;
import java.util.Optional;

/** Decides what a shot that has played out means for the level. */
final class Verdicts {
    private static final int BONUS_PER_BIRD = 10_000;
    private static final int BONUS_PER_BIRD_AND_PIG = 3_000;

    private Verdicts() {}

    /** The attempt is as it was before the shot; the birds left are those after it. */
    static Settled of(Attempt attempt, Playout playout, int birdsLeft) {
        Level level = attempt.level();
        int score = attempt.score() + playout.points();
        if (playout.scene().pigs().isEmpty() && score >= level.score_target()) {
            int bonus = bonus(level, birdsLeft);
            return new Settled(
                    playout.points(),
                    bonus,
                    score + bonus,
                    Optional.of(level.starsFor(score + bonus)),
                    playout.scene());
        }
        return new Settled(
                playout.points(), 0, score, birdsLeft == 0 ? Optional.of(0) : Optional.empty(), playout.scene());
    }

    /** More than a later bird could add to the pigs' points, so wasting one never pays. */
    static int bonus(Level level, int unusedBirds) {
        return unusedBirds
                * Math.max(BONUS_PER_BIRD, BONUS_PER_BIRD_AND_PIG * level.pigs().size());
    }
}
