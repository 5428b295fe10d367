package dev.parlor.games.slingshot.level;

/** A box of moving air, centred on (x, y), that accelerates a flying bird by (ax, ay) px/s². */
public record Gust(double x, double y, double w, double h, double ax, double ay) {
    public boolean contains(double px, double py) {
        return Math.abs(px - x) <= w / 2 && Math.abs(py - y) <= h / 2;
    }
}
