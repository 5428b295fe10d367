package dev.parlor.catalog;

import static java.util.Objects.requireNonNull;

import dev.parlor.engine.Board;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.Refusal;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The games of this site, and their leaderboards. A game that is turned off opens no room, but its stored rooms live on. */
public final class Catalog {
    private final List<Game<?>> registered;
    private final List<Game<?>> all;
    private final List<Game<?>> turnedOn;

    public Catalog(List<Game<?>> games) {
        this(games, Set.of());
    }

    public Catalog(List<Game<?>> games, Set<String> turnedOff) {
        List<String> names = games.stream().map(Game::name).toList();
        if (!names.containsAll(turnedOff)) {
            throw new IllegalArgumentException(
                    "parlor.disabled-games may name only " + names + ", but names " + turnedOff);
        }
        registered = List.copyOf(games);
        all = games.stream()
                .<Game<?>>map(game -> turnedOff.contains(game.name()) ? refusingRooms(game) : game)
                .toList();
        turnedOn =
                games.stream().filter(game -> !turnedOff.contains(game.name())).toList();
    }

    /** Those that can be played. */
    public List<Game<?>> games() {
        return turnedOn;
    }

    /** Those that are turned off too. */
    public List<Game<?>> allGames() {
        return all;
    }

    /** The games themselves, which open rooms even if they are turned off. */
    public List<Game<?>> registered() {
        return registered;
    }

    public boolean isOn(String game) {
        return turnedOn.stream().anyMatch(candidate -> candidate.name().equals(game));
    }

    public Optional<Game<?>> game(String name) {
        return all.stream().filter(game -> game.name().equals(name)).findFirst();
    }

    public Optional<Board> board(String name) {
        return all.stream()
                .flatMap(game -> Stream.concat(game.boards().stream(), game.unlistedBoard(name).stream()))
                .filter(board -> board.name().equals(name))
                .findFirst();
    }

    public Game<?> gameOf(Board board) {
        return all.stream()
                .filter(game -> game.boards().contains(board)
                        || game.unlistedBoard(board.name()).isPresent())
                .findFirst()
                .orElseThrow();
    }

    /** Every new room begins with {@link Game#open}, a rematch too. A proxy passes on whatever else the contract gains. */
    private static Game<?> refusingRooms(Game<?> game) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getName().equals("otherRulesFor")) {
                return game.otherRulesFor((Mode) arguments[0]).map(Catalog::refusingRooms);
            }
            try {
                return method.getName().equals("open")
                        ? Refusal.Code.LOCKED.because("the host has turned this game off")
                        : method.invoke(game, arguments);
            } catch (InvocationTargetException e) {
                throw requireNonNull(e.getCause());
            }
        };
        return (Game<?>) Proxy.newProxyInstance(Game.class.getClassLoader(), new Class<?>[] {Game.class}, handler);
    }
}
