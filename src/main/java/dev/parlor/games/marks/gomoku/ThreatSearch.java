package dev.parlor.games.marks.gomoku;

import dev.parlor.games.marks.Effort;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Proves wins in which each of the attacker's moves is a threat that must be answered. Few moves do either, so it sees
 * much further than a full search. Out of effort it proves nothing.
 */
final class ThreatSearch {
    private final Field field;
    private final Effort effort;
    private final int weakestThreat;

    /** By a position's hash, the most threats within which it is known to hold no win. */
    private final @Nullable Map<Long, Integer> fruitless;

    ThreatSearch(Field field, Effort effort, int weakestThreat) {
        this(field, effort, weakestThreat, null);
    }

    /** One that does not search a position twice, however the threats that lead to it are ordered. */
    static ThreatSearch remembering(Field field, Effort effort, int weakestThreat) {
        return new ThreatSearch(field, effort, weakestThreat, new HashMap<>());
    }

    private ThreatSearch(Field field, Effort effort, int weakestThreat, @Nullable Map<Long, Integer> fruitless) {
        this.fruitless = fruitless;
        this.field = field;
        this.effort = effort;
        this.weakestThreat = weakestThreat;
    }

    /** The first move of the shortest such win. The side to move must have no four on the board. */
    OptionalInt winningMove(int mostThreats) {
        int[] attacks = field.enemy(Patterns.FIVE) > 0 ? field.sensibleMoves() : field.attacks(weakestThreat);
        for (int threats = 1; threats <= mostThreats && !effort.isSpent(); threats++) {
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
        } else if (threats == 0
                || (weakestThreat == Patterns.FOUR
                        && field.own(Patterns.FOUR) + field.own(Patterns.FOUR_AND_THREE) == 0)) {
            return false;
        } else if (fruitless != null && fruitless.getOrDefault(field.hash(), 0) >= threats) {
            return false;
        }
        for (int point : field.attacks(weakestThreat)) {
            if (winsWith(point, threats - 1)) {
                return true;
            }
        }
        if (fruitless != null) {
            fruitless.put(field.hash(), threats);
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
