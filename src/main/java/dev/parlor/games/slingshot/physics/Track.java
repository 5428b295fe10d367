package dev.parlor.games.slingshot.physics;

import java.util.List;

/**
 * One body's keyframes, four numbers each: milliseconds since the launch, then x, y and angle in tenths. Each keyframe
 * but the first is the difference from the one before.
 */
public record Track(int id, List<Integer> keys) {}
