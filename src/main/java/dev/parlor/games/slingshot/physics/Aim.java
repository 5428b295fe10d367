package dev.parlor.games.slingshot.physics;

import dev.parlor.games.slingshot.level.Point;
import java.util.OptionalInt;

/** What a player does with one bird: the pull from the sling to the hand, and perhaps a tap. */
public record Aim(double pullX, double pullY, OptionalInt tapMs) {
    /** A pull that is too long is shortened. */
    public static Aim of(double pullX, double pullY) {
        // Halved, since the length of two finite numbers may be infinite.
        double scale = Math.min(1, Constants.TODAY.maxPull() / 2.0 / Math.hypot(pullX / 2, pullY / 2));
        return new Aim(pullX * scale, pullY * scale, OptionalInt.empty());
    }

    public Aim tappedAt(int ms) {
        return new Aim(pullX, pullY, OptionalInt.of(ms));
    }

    public double length() {
        return Math.hypot(pullX, pullY);
    }

    public Point velocity() {
        double share = length() / Constants.TODAY.maxPull();
        double speed = Constants.TODAY.topSpeed() * (0.3 * share + 0.7 * share * share);
        return new Point(-pullX / length() * speed, -pullY / length() * speed);
    }
}
