package dev.parlor.games.match3.model;

import java.util.List;
import java.util.Optional;

/**
 * The strike that a boss has announced.
 *
 * @param inMoves it follows the swap that takes this from 1 to 0
 * @param weakColour if there is one, no other gem hurts him until he strikes
 */
public record Threat(Boss.Attack attack, List<Integer> cells, int inMoves, Optional<Integer> weakColour) {}
