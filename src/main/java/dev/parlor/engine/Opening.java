package dev.parlor.engine;

import dev.parlor.engine.progress.Progress;

/**
 * All that a game may use to set up a room.
 *
 * @param options an instance of the mode's options type
 * @param progress the creator's progress in this game
 */
public record Opening(Mode mode, Record options, Progress progress, Context context) {}
