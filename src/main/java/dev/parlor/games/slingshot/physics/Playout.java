package dev.parlor.games.slingshot.physics;

/**
 * A shot, played to its end.
 *
 * @param contactMs when the bird first touched something or was gone
 */
public record Playout(Flight flight, int contactMs, int points, Scene scene) {}
