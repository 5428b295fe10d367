package dev.parlor.games.slingshot.level;

public record Pig(double x, double y, double r, int hp, boolean helmet) {
    public static final int USUAL_RADIUS = 20;
    public static final int USUAL_HP = 100;
}
