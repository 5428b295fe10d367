package dev.parlor.games.slingshot.level;

import dev.parlor.games.slingshot.level.LevelFault.Kind;
import java.util.ArrayList;
import java.util.List;

/** What a level may hold. The limits bound a shot's work, and keep a clean level within one socket message. */
public final class LevelLimits {
    public static final int MAX_BODIES = 250;
    public static final int MAX_BIRDS = 12;
    public static final int MAX_GUSTS = 8;

    private static final int MAX_WIDTH = 2_880;
    private static final int MAX_ACCELERATION = 3_000;
    private static final int MAX_AIR_RESISTANCE = 90;
    private static final int MAX_SCORE = 10_000_000;
    /** Every pair in a heap is a contact to solve, so its cost grows with the square of its size. */
    private static final int MAX_PIECES_ON_ONE_SPOT = 6;

    private static final int SPOT_RADIUS = 4;

    private LevelLimits() {}

    /** Returns the level, or throws a {@link LevelFault} that names the field. */
    public static Level check(Level level) {
        checkCount("pigs", level.pigs().size(), 1, MAX_BODIES);
        checkDraft(level);
        var centres = new ArrayList<Point>();
        for (Block block : level.blocks()) {
            checkSpot("blocks[" + centres.size() + "]", new Point(block.x(), block.y()), centres);
        }
        for (Pig pig : level.pigs()) {
            checkSpot("pigs[" + (centres.size() - level.blocks().size()) + "]", new Point(pig.x(), pig.y()), centres);
        }
        return level;
    }

    /** A level that is still being built may have no pig yet, and pieces in a heap. */
    public static Level checkDraft(Level level) {
        checkRange("width", level.width(), Level.USUAL_WIDTH, MAX_WIDTH);
        checkRange("ground", level.ground(), 200, Level.HEIGHT);
        checkRange("sling.x", level.sling().x(), 20, level.width() - 20);
        checkRange("sling.y", level.sling().y(), 20, level.ground() - 20);
        checkRange("wind", level.wind(), -600, 600);
        checkRange("air_resistance", level.air_resistance().orElse(0), 0, MAX_AIR_RESISTANCE);
        checkRange("score_target", level.score_target(), 0, MAX_SCORE);
        checkCount("birds", level.birds().size(), 1, MAX_BIRDS);
        checkCount("gusts", level.gusts().size(), 0, MAX_GUSTS);
        checkCount("blocks + pigs", level.pieceCount(), 0, MAX_BODIES);
        checkStars(level.stars());
        for (int index = 0; index < level.gusts().size(); index++) {
            checkGust("gusts[" + index + "]", level.gusts().get(index), level);
        }
        for (int index = 0; index < level.blocks().size(); index++) {
            checkBlock("blocks[" + index + "]", level.blocks().get(index), level);
        }
        for (int index = 0; index < level.pigs().size(); index++) {
            String path = "pigs[" + index + "]";
            Pig pig = level.pigs().get(index);
            checkPlace(path, new Point(pig.x(), pig.y()), level.width(), level.ground());
            checkRange(path + ".r", pig.r(), 10, 60);
            checkRange(path + ".hp", pig.hp(), 1, 5_000);
        }
        return level;
    }

    public static void checkRange(String field, double value, int least, int most) {
        if (!(value >= least && value <= most)) {
            String shown = Double.toString(value).replaceFirst("\\.0$", "");
            throw Kind.RANGE.saying(field + mustBeFrom(least, most, shown), field, least, most, shown);
        }
    }

    private static void checkCount(String lists, int count, int least, int most) {
        if (count < least || count > most) {
            String subject = "the number of " + lists.replace("+", "and");
            throw Kind.COUNT.saying(subject + mustBeFrom(least, most, count), lists, least, most, count);
        }
    }

    private static String mustBeFrom(int least, int most, Object found) {
        return " must be from " + least + " to " + most + ", but is " + found;
    }

    private static void checkStars(List<Integer> stars) {
        if (stars.size() == 2) {
            checkRange("stars[0]", stars.get(0), 0, MAX_SCORE);
            checkRange("stars[1]", stars.get(1), stars.get(0), MAX_SCORE);
        } else if (!stars.isEmpty()) {
            throw Kind.STARS.saying("stars must be two scores: for two stars, and for three");
        }
    }

    private static void checkGust(String path, Gust gust, Level level) {
        checkRange(path + ".x", gust.x(), 0, level.width());
        checkRange(path + ".y", gust.y(), 0, Level.HEIGHT);
        checkRange(path + ".w", gust.w(), 20, MAX_WIDTH);
        checkRange(path + ".h", gust.h(), 20, 2 * Level.HEIGHT);
        checkRange(path + ".ax", gust.ax(), -MAX_ACCELERATION, MAX_ACCELERATION);
        checkRange(path + ".ay", gust.ay(), -MAX_ACCELERATION, MAX_ACCELERATION);
    }

    private static void checkBlock(String path, Block block, Level level) {
        boolean rock = block.type() == Material.ROCK;
        checkPlace(path, new Point(block.x(), block.y()), level.width(), rock ? Level.HEIGHT : level.ground());
        checkRange(path + ".w", block.w(), 5, rock ? MAX_WIDTH : 600);
        checkRange(path + ".h", block.h(), 5, rock ? MAX_WIDTH : 600);
        checkRange(path + ".angle", block.angle().orElse(0.0), -360, 360);
        if (block.form() == Form.ROUND && block.w() != block.h()) {
            throw Kind.NOT_ROUND.saying(path + " is round, so its w and h must be equal", path);
        }
    }

    private static void checkPlace(String path, Point centre, int maxX, int maxY) {
        checkRange(path + ".x", centre.x(), 0, maxX);
        checkRange(path + ".y", centre.y(), 0, maxY);
    }

    private static void checkSpot(String path, Point centre, List<Point> earlier) {
        long sharers = earlier.stream()
                .filter(other -> Math.hypot(other.x() - centre.x(), other.y() - centre.y()) < SPOT_RADIUS)
                .count();
        if (sharers >= MAX_PIECES_ON_ONE_SPOT) {
            throw Kind.HEAP.saying(path + " is on the same spot as " + sharers + " other pieces", path, sharers);
        }
        earlier.add(centre);
    }
}
