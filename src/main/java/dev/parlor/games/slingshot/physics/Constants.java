package dev.parlor.games.slingshot.physics;

import dev.parlor.games.slingshot.level.Bird;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** What a client needs to fly a bird as the server does. Speeds are px/s, and gravity is px/s². */
public record Constants(
        int stepMs,
        int gravity,
        int minPull,
        int maxPull,
        int topSpeed,
        int tapLagMs,
        int splitDegrees,
        int diveSpeed,
        double diveDrift,
        int dartSpeed,
        int blastRadius,
        Map<String, Integer> birdRadius) {
    public static final Constants TODAY =
            new Constants(16, 980, 10, 150, 1_050, 500, 9, 1_200, 0.15, 1_500, 140, radii());

    private static Map<String, Integer> radii() {
        var radii = new TreeMap<String, Integer>();
        for (Bird bird : Bird.values()) {
            radii.put(bird.name().toLowerCase(Locale.ROOT), bird.radius);
        }
        return Collections.unmodifiableMap(radii);
    }
}
