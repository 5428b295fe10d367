package dev.parlor.games.match3.model;

/** How many of a booster a player has left, out of all that their stars have earned. */
public record Stock(Booster booster, int left, int earned) {}
