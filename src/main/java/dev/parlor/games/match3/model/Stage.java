package dev.parlor.games.match3.model;

import java.util.Optional;

/**
 * Where a level stands in the adventure. Numbers count from 1, and the id is the key of its texts.
 *
 * @param lessonSwap a swap on the opening board that shows what the level teaches
 */
public record Stage(int number, int chapter, String id, Optional<Lesson> teaches, Optional<Move> lessonSwap) {}
