package dev.parlor.games.slingshot.physics;

import dev.parlor.games.slingshot.level.Block;
import dev.parlor.games.slingshot.level.Level;

/**
 * An explosion as one piece feels it.
 *
 * @param strength from 1 at the centre to 0 at the radius, taken at the piece's nearest edge
 * @param direction radians from the centre to the piece
 */
record Blast(double strength, double direction) {
    static final int RADIUS = Constants.TODAY.blastRadius();

    private static final int BLOCK_DAMAGE = 600;
    private static final int PIG_DAMAGE = 320;
    private static final int IMPULSE = 1_500;
    /** In px/s, however light the piece. */
    private static final int TOP_SPEED = 650;

    static Blast on(Level level, int id, Pose piece, Pose centre) {
        double gap = level.hasPigAt(id)
                ? Math.max(
                        0,
                        piece.distanceTo(centre.x(), centre.y()) - level.pig(id).r())
                : gapToBox(level.blocks().get(id), piece, centre);
        return new Blast(1 - gap / RADIUS, Math.atan2(piece.y() - centre.y(), piece.x() - centre.x()));
    }

    double damage(boolean toPig) {
        return strength * (toPig ? PIG_DAMAGE : BLOCK_DAMAGE);
    }

    void push(Space space, int id) {
        double speed = strength * Math.min(TOP_SPEED, IMPULSE / space.mass(id));
        space.kick(id, speed * Math.cos(direction), speed * Math.sin(direction));
    }

    private static double gapToBox(Block block, Pose pose, Pose point) {
        double cos = Math.cos(Math.toRadians(pose.angle()));
        double sin = Math.sin(Math.toRadians(pose.angle()));
        double dx = point.x() - pose.x();
        double dy = point.y() - pose.y();
        return Math.hypot(
                Math.max(0, Math.abs(dx * cos + dy * sin) - block.w() / 2),
                Math.max(0, Math.abs(dy * cos - dx * sin) - block.h() / 2));
    }
}
