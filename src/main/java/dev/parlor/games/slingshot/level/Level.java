package dev.parlor.games.slingshot.level;

import java.util.List;
import java.util.Optional;

/**
 * A level in its clean form; the components are named as in its file. A piece's id is its place in the blocks followed
 * by the pigs.
 *
 * @param wind px/s² to the right, on flying birds
 * @param air_resistance the per cent of its speed that a flying bird loses each second. Empty for none
 * @param stars the scores for two and for three stars, or none
 */
public record Level(
        String name,
        Scenery background,
        int width,
        int ground,
        Point sling,
        int wind,
        Optional<Integer> air_resistance,
        List<Gust> gusts,
        List<Bird> birds,
        int score_target,
        List<Integer> stars,
        List<Block> blocks,
        List<Pig> pigs) {
    public static final int USUAL_WIDTH = 960;
    public static final int HEIGHT = 640;
    public static final int USUAL_GROUND = 580;
    public static final Point USUAL_SLING = new Point(150, 480);

    public enum Scenery {
        MEADOW,
        GLACIER,
        CANYON
    }

    public int pieceCount() {
        return blocks.size() + pigs.size();
    }

    public boolean hasPigAt(int id) {
        return id >= blocks.size() && id < pieceCount();
    }

    public boolean hasBlockAt(int id) {
        return id >= 0 && id < blocks.size();
    }

    public Pig pig(int id) {
        return pigs.get(id - blocks.size());
    }

    /** The share of its speed that a flying bird keeps over this time: exactly 1 with no air resistance. */
    public double speedKeptOver(double seconds) {
        return StrictMath.pow(1 - air_resistance.orElse(0) / 100.0, seconds);
    }

    /** What a win with this score earns. */
    public int starsFor(long score) {
        return 1 + (int) stars.stream().filter(needed -> score >= needed).count();
    }

    public Level named(String newName) {
        return new Level(
                newName,
                background,
                width,
                ground,
                sling,
                wind,
                air_resistance,
                gusts,
                birds,
                score_target,
                stars,
                blocks,
                pigs);
    }
}
