package dev.parlor.player;

/** A player as anyone may see them. The id is public, and opens nothing. */
public record Player(String id, String name) {}
