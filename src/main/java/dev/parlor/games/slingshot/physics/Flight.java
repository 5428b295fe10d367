package dev.parlor.games.slingshot.physics;

import java.util.List;

/** A shot's animation, up to {@code endMs} after the launch. */
public record Flight(int endMs, List<Track> tracks, List<Cue> cues) {}
