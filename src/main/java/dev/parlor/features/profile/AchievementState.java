package dev.parlor.features.profile;

/** How far a player has come with one achievement. {@code progress} stops at the goal. */
public record AchievementState(String name, boolean earned, long progress, long goal) {
    public static AchievementState of(String name, long measured, long goal) {
        return new AchievementState(name, measured >= goal, Math.min(measured, goal), goal);
    }
}
