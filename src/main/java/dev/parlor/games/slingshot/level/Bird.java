package dev.parlor.games.slingshot.level;

import org.jspecify.annotations.Nullable;

public enum Bird {
    PLAIN(16, 4, null),
    SPLITTER(12, 4, Material.ICE),
    HAMMER(18, 5, Material.STONE),
    DART(14, 4, Material.WOOD),
    BOMB(19, 3.5, null);

    private static final double SPECIALITY_FACTOR = 2.5;

    public final int radius;

    /** Mass per 1,000 px². */
    public final double density;

    private final @Nullable Material speciality;

    Bird(int radius, double density, @Nullable Material speciality) {
        this.radius = radius;
        this.density = density;
        this.speciality = speciality;
    }

    public boolean hasPower() {
        return this != PLAIN;
    }

    public double damageFactorOn(Material material) {
        return material == speciality ? SPECIALITY_FACTOR : 1;
    }
}
