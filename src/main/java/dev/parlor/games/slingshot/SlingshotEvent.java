package dev.parlor.games.slingshot;

import dev.parlor.engine.events.Event;
import dev.parlor.games.slingshot.level.Bird;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.physics.Constants;
import dev.parlor.games.slingshot.physics.Flight;
import dev.parlor.games.slingshot.physics.Scene;
import java.util.List;
import java.util.Optional;

public sealed interface SlingshotEvent extends Event {
    /** The level, as drawn and as settled. It has a number in the campaign, and an id if it is a published one. */
    record Staged(Level level, Optional<Integer> number, Optional<String> published, Scene scene, Constants constants)
            implements SlingshotEvent {}

    /**
     * A bird left the sling.
     *
     * @param at epoch milliseconds
     * @param untapped how the shot will settle if no tap comes, so that a deadline needs no physics. Empty if no tap can
     */
    record Launched(
            Bird bird,
            List<Double> pull,
            long at,
            int contactMs,
            int birdsLeft,
            Flight flight,
            Optional<Settled> untapped)
            implements SlingshotEvent {}

    /** The flight replaces the launch's from {@code atMs} on. */
    record Tapped(int atMs, Flight flight) implements SlingshotEvent {}

    /**
     * A shot is final.
     *
     * @param stars present if the level is over: 0 for a loss, and 1 to 3 for a win
     */
    record Settled(int points, int bonus, int score, Optional<Integer> stars, Scene scene) implements SlingshotEvent {}
}
