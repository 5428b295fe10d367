package dev.parlor.catalog;

import dev.parlor.engine.Board;
import dev.parlor.engine.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The games of this site, and their leaderboards. */
public final class Catalog {
    private final List<Game<?>> games;

    public Catalog(List<Game<?>> games) {
        this.games = List.copyOf(games);
    }

    public List<Game<?>> games() {
        return games;
    }

    public Optional<Game<?>> game(String name) {
        return games.stream().filter(game -> game.name().equals(name)).findFirst();
    }

    public Optional<Board> board(String name) {
        return games.stream()
                .flatMap(game -> Stream.concat(game.boards().stream(), game.unlistedBoard(name).stream()))
                .filter(board -> board.name().equals(name))
                .findFirst();
    }

    public Game<?> gameOf(Board board) {
        return games.stream()
                .filter(game -> game.boards().contains(board)
                        || game.unlistedBoard(board.name()).isPresent())
                .findFirst()
                .orElseThrow();
    }
}
