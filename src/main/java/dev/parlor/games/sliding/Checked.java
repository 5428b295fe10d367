package dev.parlor.games.sliding;

/** A board that someone else wrote down: a position that can be solved, or what is wrong with it. */
public sealed interface Checked permits Tiles, Flaw {}
