package dev.parlor.games.match3.model;

import java.util.Optional;

/**
 * One thing that a level asks for.
 *
 * @param count points, gems of the colour, layers or star stones
 */
public record Goal(Kind kind, Optional<Integer> colour, int count) {
    public enum Kind {
        SCORE,
        COLLECT,
        JELLY,
        ICE,
        CHAINS,
        STONES;

        public static Kind clearing(Obstacle obstacle) {
            return switch (obstacle) {
                case ICE -> ICE;
                case CHAIN -> CHAINS;
                case JELLY -> JELLY;
            };
        }
    }
}
