package dev.parlor.games.marks.gomoku;

import java.util.Arrays;
import java.util.function.BooleanSupplier;

/** Proves wins within a number of moves, in which each move but the last is a threat. No other kind is won in three moves or fewer. */
record ForcedWins(Field field) {
    /** How many moves the side to move needs for five, or one more than the most. */
    int movesToWin(int most) {
        int moves = 1;
        while (moves <= most && !winsIn(moves)) {
            moves++;
        }
        return moves;
    }

    /** The answer that holds out longest against an attacker who has so many moves left. */
    int bestDefence(int movesLeft) {
        int best = 0;
        int longest = 0;
        for (int point : field.sensibleMoves()) {
            field.play(point);
            int moves = movesToWin(movesLeft);
            field.undo(point);
            if (moves > longest) {
                longest = moves;
                best = point;
            }
            if (longest > movesLeft) {
                break;
            }
        }
        return best;
    }

    private boolean winsIn(int moves) {
        if (field.own(Patterns.FIVE) > 0 || moves == 1) {
            return field.own(Patterns.FIVE) > 0;
        }
        int[] attacks = field.enemy(Patterns.FIVE) > 0
                ? field.sensibleMoves()
                : field.attacks(moves == 2 ? Patterns.OPEN_FOUR : Patterns.THREE);
        return Arrays.stream(attacks).anyMatch(point -> after(point, () -> losesIn(moves - 1)));
    }

    /** The defender's own open four would come first, but for a four of the attacker's. */
    private boolean losesIn(int moves) {
        boolean mustAnswer =
                field.enemy(Patterns.FIVE) > 0 || (field.isThreatened() && field.own(Patterns.OPEN_FOUR) == 0);
        return field.own(Patterns.FIVE) == 0
                && mustAnswer
                && Arrays.stream(field.sensibleMoves()).allMatch(point -> after(point, () -> winsIn(moves)));
    }

    private boolean after(int point, BooleanSupplier test) {
        field.play(point);
        boolean holds = test.getAsBoolean();
        field.undo(point);
        return holds;
    }
}
