package dev.parlor.games.marks.gomoku;

import dev.parlor.games.marks.Effort;
import java.util.OptionalInt;

/**
 * Proves wins in which each of the attacker's moves is a threat that must be answered. Few moves do either, so it sees
 * much further than a full search. Out of effort it proves nothing.
 */
final class ThreatSearch {
    private final Field field;
    private final Effort effort;
    private final int weakestThreat;

    ThreatSearch(Field field, Effort effort, int weakestThreat) {
        this.field = field;
        this.effort = effort;
        this.weakestThreat = weakestThreat;
    }

    /** The first move of the shortest such win. Neither side may have a four on the board. */
    OptionalInt winningMove(int mostThreats) {
        int[] attacks = field.attacks(weakestThreat);
        for (int threats = 1; threats <= mostThreats; threats++) {
            for (int point : attacks) {
                if (winsWith(point, threats - 1)) {
                    return OptionalInt.of(point);
                }
            }
        }
        return OptionalInt.empty();
    }

    /** Whether the side to move reaches an open four or better after at most this many threats. */
    boolean wins(int threats) {
        if (field.own(Patterns.FIVE) > 0) {
            return true;
        } else if (field.enemy(Patterns.FIVE) > 0) {
            return field.enemy(Patterns.FIVE) == 1 && winsWith(field.sensibleMoves()[0], threats);
        } else if (field.own(Patterns.OPEN_FOUR) > 0) {
            return true;
        } else if (threats == 0 || (weakestThreat == Patterns.FOUR && field.own(Patterns.FOUR) == 0)) {
            return false;
        }
        for (int point : field.attacks(weakestThreat)) {
            if (winsWith(point, threats - 1)) {
                return true;
            }
        }
        return false;
    }

    private boolean winsWith(int point, int threats) {
        if (!effort.step()) {
            return false;
        }
        field.play(point);
        boolean wins = hasNoDefence(threats);
        field.undo(point);
        return wins;
    }

    private boolean hasNoDefence(int threats) {
        boolean threatened = field.enemy(Patterns.FIVE) > 0
                || (field.enemy(Patterns.OPEN_FOUR) > 0 && field.own(Patterns.OPEN_FOUR) == 0);
        if (!threatened || field.own(Patterns.FIVE) > 0) {
            return false;
        }
        for (int point : field.sensibleMoves()) {
            if (!effort.step()) {
                return false;
            }
            field.play(point);
            boolean loses = wins(threats);
            field.undo(point);
            if (!loses) {
                return false;
            }
        }
        return true;
    }
}
