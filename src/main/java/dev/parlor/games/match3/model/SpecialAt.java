package dev.parlor.games.match3.model;

public record SpecialAt(int cell, Special special) {}
