package dev.parlor.features.party.rules;

import dev.parlor.engine.chance.Seed;

/**
 * What every room of a round of one deal begins with. It must never leave the server.
 *
 * @param events JSON: the game's own opening events
 */
public record Deal(Seed seed, String events) {}
