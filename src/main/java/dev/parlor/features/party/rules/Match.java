package dev.parlor.features.party.rules;

import java.util.List;
import java.util.Optional;

/**
 * Two places of a bracket. The better seed begins. A draw is played again with sides swapped, and after a second one whoever
 * has more time left over both games goes through, or else the better seed.
 *
 * @param members by place, each empty for a bye or while it is still played for
 * @param favourite the better seed, once both are known
 */
public record Match(
        List<Optional<Integer>> members, Optional<Integer> favourite, List<RoundGame> games, Optional<Integer> winner) {
    private static final int MOST_GAMES = 2;

    static Match bye(int member) {
        return new Match(
                List.of(Optional.of(member), Optional.empty()), Optional.empty(), List.of(), Optional.of(member));
    }

    static Match awaited(Optional<Integer> upper, Optional<Integer> lower) {
        return new Match(List.of(upper, lower), Optional.empty(), List.of(), Optional.empty());
    }

    static Match between(int upper, int lower, int favourite, List<RoundGame> games) {
        Optional<Integer> winner =
                games.stream().flatMap(game -> game.winner().stream()).findFirst();
        if (winner.isEmpty() && games.stream().filter(RoundGame::counts).count() == MOST_GAMES) {
            int other = upper + lower - favourite;
            winner = Optional.of(timeLeft(other, games) > timeLeft(favourite, games) ? other : favourite);
        }
        return new Match(List.of(Optional.of(upper), Optional.of(lower)), Optional.of(favourite), games, winner);
    }

    public boolean isWonOnTime() {
        return winner.isPresent()
                && !games.isEmpty()
                && games.stream().allMatch(game -> game.winner().isEmpty());
    }

    /** Its members by seat, if one is due. */
    Optional<List<Integer>> nextGame() {
        return favourite
                .filter(unused -> winner.isEmpty() && games.stream().allMatch(RoundGame::counts))
                .map(better -> {
                    int other = members.get(0).orElseThrow() + members.get(1).orElseThrow() - better;
                    return games.isEmpty() ? List.of(better, other) : List.of(other, better);
                });
    }

    private static long timeLeft(int member, List<RoundGame> games) {
        return games.stream()
                .mapToLong(game -> game.report()
                        .end()
                        .orElseThrow()
                        .leftMs()
                        .get(game.members().indexOf(member)))
                .sum();
    }
}
