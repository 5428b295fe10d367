package dev.parlor.games.slingshot;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.games.slingshot.SlingshotEvent.Launched;
import dev.parlor.games.slingshot.SlingshotEvent.Settled;
import dev.parlor.games.slingshot.SlingshotEvent.Staged;
import dev.parlor.games.slingshot.level.Bird;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.physics.Scene;
import java.util.List;
import java.util.Optional;

/** One go at a level, as its events add up. */
public record Attempt(
        Staged staged, Scene scene, int birdsLeft, int score, Optional<Airborne> airborne, Optional<Integer> stars) {
    /** A bird that can still be tapped. */
    public record Airborne(Bird bird, List<Double> pull, long at, int contactMs, Settled untapped) {
        Airborne delayedBy(long ms) {
            return new Airborne(bird, pull, at + ms, contactMs, untapped);
        }
    }

    static Attempt start(Staged staged) {
        return new Attempt(
                staged, staged.scene(), staged.level().birds().size(), 0, Optional.empty(), Optional.empty());
    }

    Level level() {
        return staged.level();
    }

    boolean isWon() {
        return stars.orElse(0) > 0;
    }

    Attempt later(long ms) {
        return new Attempt(staged, scene, birdsLeft, score, airborne.map(bird -> bird.delayedBy(ms)), stars);
    }

    Attempt after(Event event) {
        if (event instanceof Launched shot) {
            Optional<Airborne> flying = shot.untapped()
                    .map(untapped -> new Airborne(shot.bird(), shot.pull(), shot.at(), shot.contactMs(), untapped));
            return new Attempt(staged, scene, shot.birdsLeft(), score, flying, stars);
        } else if (event instanceof Settled settled) {
            return new Attempt(staged, settled.scene(), birdsLeft, settled.score(), Optional.empty(), settled.stars());

        } else if (event instanceof Finished) {
            return new Attempt(staged, scene, birdsLeft, score, Optional.empty(), stars);
        }
        return this;
    }
}
