package dev.parlor.games.slingshot.physics;

record Pose(double x, double y, double angle) {
    double distanceTo(double px, double py) {
        return Math.sqrt((x - px) * (x - px) + (y - py) * (y - py));
    }

    Pose towards(Pose other, double share) {
        return new Pose(x + (other.x - x) * share, y + (other.y - y) * share, angle + (other.angle - angle) * share);
    }
}
