package dev.parlor.engine;

import dev.parlor.engine.ranking.Leaderboard;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The games of this site, and their leaderboards. A game that is turned off opens no room, but its stored rooms live on. */
public final class Catalog {
    private final List<Game> all;
    private final List<Game> turnedOn;

    public Catalog(List<Game> games) {
        this(games, Set.of());
    }

    public Catalog(List<Game> games, Set<String> turnedOff) {
        List<String> names = games.stream().map(Game::name).toList();
        if (!names.containsAll(turnedOff)) {
            throw new IllegalArgumentException(
                    "parlor.disabled-games may name only " + names + ", but names " + turnedOff);
        }
        all = List.copyOf(games);
        turnedOn =
                games.stream().filter(game -> !turnedOff.contains(game.name())).toList();
    }

    /** Those that can be played. */
    public List<Game> games() {
        return turnedOn;
    }

    /** Those that are turned off too. */
    public List<Game> allGames() {
        return all;
    }

    public boolean isOn(String game) {
        return turnedOn.stream().anyMatch(candidate -> candidate.name().equals(game));
    }

    public Optional<Game> game(String name) {
        return all.stream().filter(game -> game.name().equals(name)).findFirst();
    }

    public Optional<Leaderboard> board(String name) {
        return name.equals(Leaderboard.OVERALL.name())
                ? Optional.of(Leaderboard.OVERALL)
                : all.stream()
                        .flatMap(game -> Stream.concat(game.boards().stream(), game.unlistedBoard(name).stream()))
                        .filter(board -> board.name().equals(name))
                        .findFirst();
    }

    /** Empty for the overall board. */
    public Optional<Game> gameOf(Leaderboard board) {
        return all.stream()
                .filter(game -> game.boards().contains(board)
                        || game.unlistedBoard(board.name()).isPresent())
                .findFirst();
    }
}
