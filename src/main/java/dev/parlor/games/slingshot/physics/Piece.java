package dev.parlor.games.slingshot.physics;

import dev.parlor.games.slingshot.level.Block;
import dev.parlor.games.slingshot.level.Level;
import dev.parlor.games.slingshot.level.Pig;

/**
 * A block or pig between shots.
 *
 * @param scored whether the block has given its points
 */
public record Piece(int id, double x, double y, double angle, int hp, int maxHp, boolean scored) {
    static Piece asDrawn(Level level, int id) {
        if (level.hasPigAt(id)) {
            Pig pig = level.pig(id);
            return new Piece(id, pig.x(), pig.y(), 0, pig.hp(), pig.hp(), false);
        }
        Block block = level.blocks().get(id);
        return new Piece(
                id, block.x(), block.y(), block.angle().orElse(0.0), block.hitPoints(), block.hitPoints(), false);
    }

    Piece at(Pose pose) {
        return new Piece(id, hundredths(pose.x()), hundredths(pose.y()), hundredths(pose.angle()), hp, maxHp, scored);
    }

    Piece withHp(int left) {
        return new Piece(id, x, y, angle, left, maxHp, scored);
    }

    Piece asScored() {
        return new Piece(id, x, y, angle, hp, maxHp, true);
    }

    private static double hundredths(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
