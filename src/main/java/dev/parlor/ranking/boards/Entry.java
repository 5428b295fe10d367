package dev.parlor.ranking.boards;

import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.players.identity.Player;
import java.util.Optional;

/** One row of a leaderboard. A game for two fills in the tally; a game for one, the tie-break and the run's room. */
public record Entry(
        int rank,
        Player player,
        long value,
        Optional<Integer> wins,
        Optional<Integer> draws,
        Optional<Integer> losses,
        Optional<Boolean> provisional,
        Optional<Long> tiebreak,
        Optional<String> room) {

    static Entry of(int rank, Player player, Standing standing, Leaderboard board) {
        boolean duel = board.kind() == Leaderboard.Kind.RATING;
        return new Entry(
                rank,
                player,
                standing.score,
                when(duel, standing.wins),
                when(duel, standing.draws),
                when(duel, standing.losses),
                when(duel, standing.provisional),
                when(!duel, standing.tiebreak),
                Optional.ofNullable(standing.roomId));
    }

    private static <T> Optional<T> when(boolean applies, T value) {
        return applies ? Optional.of(value) : Optional.empty();
    }
}
