package dev.parlor.games.slingshot.level;

public record Point(double x, double y) {}
