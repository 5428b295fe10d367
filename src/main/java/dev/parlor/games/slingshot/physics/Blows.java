package dev.parlor.games.slingshot.physics;

import java.util.HashMap;
import java.util.Map;

/**
 * A blow drives a block into its neighbours, which strike back over the next few steps. That is still one blow, so of
 * the collisions that a block suffers in that time only the hardest counts. A pig has its longer respite instead.
 */
final class Blows {
    private static final int ECHO_MS = 48;

    private record Blow(int ms, double damage) {}

    private final Map<Integer, Blow> latest = new HashMap<>();

    /** How much of this damage the block has not taken yet. */
    double fresh(int ms, int id, double damage) {
        Blow blow = latest.get(id);
        if (blow == null || ms - blow.ms() > ECHO_MS) {
            latest.put(id, new Blow(ms, damage));
            return damage;
        }
        latest.put(id, new Blow(blow.ms(), Math.max(blow.damage(), damage)));
        return Math.max(0, damage - blow.damage());
    }
}
