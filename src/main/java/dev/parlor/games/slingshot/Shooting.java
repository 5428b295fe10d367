package dev.parlor.games.slingshot;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.games.slingshot.Attempt.Airborne;
import dev.parlor.games.slingshot.SlingshotEvent.Launched;
import dev.parlor.games.slingshot.SlingshotEvent.Settled;
import dev.parlor.games.slingshot.SlingshotEvent.Tapped;
import dev.parlor.games.slingshot.level.Bird;
import dev.parlor.games.slingshot.physics.Aim;
import dev.parlor.games.slingshot.physics.Constants;
import dev.parlor.games.slingshot.physics.Playout;
import dev.parlor.games.slingshot.physics.Shot;
import java.util.List;
import java.util.Optional;

/** When a launch or a tap is allowed, and what comes of it. */
final class Shooting {
    private static final Constants RULES = Constants.TODAY;

    private Shooting() {}

    static Decision launch(Attempt attempt, List<Double> pull, long now) {
        if (pull.size() != 2) {
            return Refusal.Code.BAD_REQUEST.because("command.pull must be two numbers, x and y");
        } else if (attempt.airborne().isPresent()) {
            return Refusal.Code.NOT_YOUR_TURN.because("the last shot has not settled yet");
        }
        Aim aim = aim(pull);
        if (aim.length() < RULES.minPull()) {
            return Refusal.Code.ILLEGAL_MOVE.because("a pull must be at least " + RULES.minPull() + " px long");
        }
        Bird bird = Shot.nextBird(attempt.level(), attempt.birdsLeft());
        int birdsLeft = attempt.birdsLeft() - 1;
        List<Double> clamped = List.of(aim.pullX(), aim.pullY());
        // Played from the stored pull, as a tap's replay will be, so that the two agree to the last bit.
        Playout playout = Shot.play(attempt.level(), attempt.scene(), attempt.birdsLeft(), aim(clamped));
        Settled settled = Verdicts.of(attempt, playout, birdsLeft);
        Optional<Settled> later = bird.hasPower() ? Optional.of(settled) : Optional.empty();
        var launched = new Launched(bird, clamped, now, playout.contactMs(), birdsLeft, playout.flight(), later);
        return bird.hasPower() ? Decision.accept(launched) : Decision.accept(launched, settled);
    }

    /** A tap may be ahead of the server's clock, as after fast-forward: that gains nothing over waiting. */
    static Decision tap(Attempt attempt, double atMs, long arrivedAt) {
        if (attempt.airborne().isEmpty()) {
            return Refusal.Code.ILLEGAL_MOVE.because("no bird with a power is in flight");
        }
        Airborne bird = attempt.airborne().get();
        if (atMs < 0 || atMs >= bird.contactMs()) {
            return Refusal.Code.ILLEGAL_MOVE.because(
                    "atMs must be from 0 to before the first contact at " + bird.contactMs());
        } else if (arrivedAt - bird.at() - atMs > RULES.tapLagMs()) {
            return Refusal.Code.ILLEGAL_MOVE.because(
                    "this tap is more than " + RULES.tapLagMs() + " ms behind the server's clock");
        }
        int stepMs = Shot.stepAtOrBefore((int) atMs);
        Playout playout = Shot.play(
                attempt.level(),
                attempt.scene(),
                attempt.birdsLeft() + 1,
                aim(bird.pull()).tappedAt(stepMs));
        return Decision.accept(
                new Tapped(stepMs, playout.flight()), Verdicts.of(attempt, playout, attempt.birdsLeft()));
    }

    static long endOfTapping(Airborne bird) {
        return bird.at() + bird.contactMs() + RULES.tapLagMs();
    }

    private static Aim aim(List<Double> pull) {
        return Aim.of(pull.get(0), pull.get(1));
    }
}
