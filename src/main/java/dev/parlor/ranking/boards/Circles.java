package dev.parlor.ranking.boards;

import static java.util.Objects.requireNonNull;

import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.http.Problem;
import dev.parlor.players.contacts.Contacts;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.springframework.stereotype.Service;

/** Ranks a few players among themselves. It reads their rows alone, so it costs the same on a board of any size. */
@Service
public class Circles {
    /** Somebody's entry that is better than a player's own best, and newer. */
    public record Overtake(Player player, long value, long ownValue, long at) {}

    private final Leaderboards leaderboards;
    private final Contacts contacts;
    private final Players players;

    Circles(Leaderboards leaderboards, Contacts contacts, Players players) {
        this.leaderboards = leaderboards;
        this.contacts = contacts;
        this.players = players;
    }

    /** Whether the parameter {@code among} asks for the friends' view. */
    static boolean isAskedFor(String among) {
        if (!among.isEmpty() && !among.equals("friends")) {
            throw Problem.badRequest("among must be friends");
        }
        return !among.isEmpty();
    }

    /** The player and their friends. With no offset, the player is as near the page's middle as can be. */
    Leaderboards.Page friendsOf(String playerId, Leaderboard board, Period period, OptionalInt offset, int limit) {
        List<Entry> all = entries(board, period, contacts.circleOf(playerId));
        Optional<Entry> own = all.stream()
                .filter(entry -> entry.player().id().equals(playerId))
                .findAny();
        int centred = own.map(entry -> entry.rank() - 1 - limit / 2).orElse(0);
        int from = offset.orElse(Math.max(0, Math.min(centred, all.size() - limit)));
        return new Leaderboards.Page(
                all.size(), from, all.stream().skip(from).limit(limit).toList(), own);
    }

    List<Entry> entries(Leaderboard board, Period period, Collection<String> playerIds) {
        return leaderboards.entries(board, leaderboards.read(board, period, ladder -> ladder.among(playerIds)), 1);
    }

    /** The best of all time, if there is any. Each of the others comes with the moment after which their entries count. */
    public Optional<Overtake> overtake(Leaderboard board, String playerId, Map<String, Long> othersSince) {
        return leaderboards.read(
                board,
                Period.ALL,
                ladder -> ladder.find(playerId)
                        .flatMap(own -> ladder.among(othersSince.keySet()).stream()
                                .filter(other -> other.figures().beats(own.figures(), board.kind())
                                        && reachedAt(other)
                                                > Math.max(
                                                        reachedAt(own),
                                                        othersSince.getOrDefault(other.id.playerId(), 0L)))
                                .findFirst()
                                .map(other -> new Overtake(
                                        players.require(other.id.playerId()),
                                        other.score,
                                        own.score,
                                        reachedAt(other)))));
    }

    private static long reachedAt(Standing standing) {
        return SortKey.reachedAt(requireNonNull(standing.sortKey));
    }
}
