package dev.parlor.leaderboard;

import dev.parlor.catalog.Catalog;
import dev.parlor.engine.Board;
import dev.parlor.http.Problem;
import dev.parlor.player.Players;
import dev.parlor.settings.Settings;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** Reads the leaderboards. */
@Service
public class Leaderboards {
    public record Page(long total, List<Entry> entries) {}

    private final Standings standings;
    private final Players players;
    private final Catalog catalog;
    private final Settings settings;
    private final Clock clock;
    private final List<BoardGuard> guards;

    Leaderboards(
            Standings standings,
            Players players,
            Catalog catalog,
            Settings settings,
            Clock clock,
            List<BoardGuard> guards) {
        this.standings = standings;
        this.players = players;
        this.catalog = catalog;
        this.settings = settings;
        this.clock = clock;
        this.guards = guards;
    }

    public Board board(String name) {
        return catalog.board(name)
                .filter(board -> guards.stream().noneMatch(guard -> guard.rulesOut(board)))
                .orElseThrow(() -> Problem.notFound("there is no such leaderboard"));
    }

    public Page page(Board board, Period period, int offset, int limit) {
        String span = currentSpan(period);
        var entries = new ArrayList<Entry>();
        for (Standing standing : standings.page(board.name(), span, offset, limit)) {
            entries.add(entry(offset + entries.size() + 1, standing, board));
        }
        return new Page(standings.count(board.name(), span), entries);
    }

    /** A full page with the player as near its middle as can be, or the top if they are not on the board. */
    Page around(Board board, Period period, String playerId, int limit) {
        long lastOffset = total(board, period) - limit;
        long centred = entryOf(board, period, playerId)
                .map(own -> own.rank() - 1 - limit / 2)
                .orElse(0);
        return page(board, period, (int) Math.max(0, Math.min(centred, lastOffset)), limit);
    }

    public Optional<Entry> entryOf(Board board, Period period, String playerId) {
        return standings
                .find(new Standing.Key(board.name(), currentSpan(period), playerId))
                .map(standing -> entry(standings.rankOf(standing), standing, board));
    }

    long total(Board board, Period period) {
        return standings.count(board.name(), currentSpan(period));
    }

    private Entry entry(int rank, Standing standing, Board board) {
        return Entry.of(rank, players.get(standing.id.playerId()), standing, board);
    }

    private String currentSpan(Period period) {
        return period.span(clock.millis(), settings.timeZone());
    }
}
