package dev.parlor.features.party.rules;

import java.util.Optional;

/**
 * A round that is to be played.
 *
 * @param options JSON: a dealer's options, or the clock of a game for two
 * @param seconds empty for a knockout, which lasts until it is won
 */
public record Plan(Format format, String game, String options, Optional<Integer> seconds) {}
