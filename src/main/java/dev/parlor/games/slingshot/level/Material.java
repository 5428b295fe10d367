package dev.parlor.games.slingshot.level;

public enum Material {
    WOOD(0.6, 0.7, 240),
    ICE(0.5, 0.35, 100),
    STONE(1.8, 0.8, 800),
    EXPLOSIVE(0.6, 0.7, 40),
    /** Never moves and never breaks. */
    ROCK(1, 0.8, 0);

    /** Mass per 1,000 px². */
    public final double density;

    public final double friction;

    /** The hit points of a block of 2,000 px². */
    final int hardness;

    Material(double density, double friction, int hardness) {
        this.density = density;
        this.friction = friction;
        this.hardness = hardness;
    }
}
