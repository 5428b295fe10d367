package dev.parlor.games.match3.model;

import java.util.Optional;

/**
 * One thing that a level asks for.
 *
 * @param count points, gems of the colour, layers, star stones or points of health
 */
public record Goal(Kind kind, Optional<Integer> colour, int count) {
    public enum Kind {
        SCORE,
        COLLECT,
        JELLY,
        ICE,
        CHAINS,
        STONES,
        /** Every gem of a riddle's board, specials made on the way included. */
        GEMS,
        /** A boss's health. What is done falls again when he heals. */
        BOSS;

        public static Kind clearing(Obstacle obstacle) {
            return switch (obstacle) {
                case ICE -> ICE;
                case CHAIN -> CHAINS;
                case JELLY -> JELLY;
            };
        }
    }
}
