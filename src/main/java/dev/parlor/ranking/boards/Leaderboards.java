package dev.parlor.ranking.boards;

import static java.util.Objects.requireNonNull;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.settings.Settings;
import dev.parlor.platform.storage.Snapshots;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import java.time.Clock;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Reads the leaderboards, with every stored result counted. Each answer comes from one snapshot of the database, so its ranks agree with its rows. */
@Service
public class Leaderboards {
    /** {@code own} is the entry of the player who was asked about, on this page or not. */
    public record Page(long total, int offset, List<Entry> entries, Optional<Entry> own) {}

    private static final int SCANNED_AT_ONCE = 1_000;

    private final JdbcClient jdbc;
    private final Snapshots snapshots;
    private final RankIndex index;
    private final StandingsUpdater updater;
    private final Players players;
    private final Catalog catalog;
    private final ZoneId zone;
    private final Clock clock;
    private final List<LeaderboardFamily> guards;

    Leaderboards(
            JdbcClient jdbc,
            Snapshots snapshots,
            RankIndex index,
            StandingsUpdater updater,
            Players players,
            Catalog catalog,
            Settings settings,
            Clock clock,
            List<LeaderboardFamily> guards) {
        this.jdbc = jdbc;
        this.index = index;
        this.updater = updater;
        this.players = players;
        this.catalog = catalog;
        this.zone = settings.timeZone();
        this.clock = clock;
        this.guards = guards;
        this.snapshots = snapshots;
    }

    public Leaderboard board(String name) {
        return catalog.board(name)
                .filter(board -> guards.stream().noneMatch(guard -> guard.rulesOut(board)))
                .orElseThrow(() -> Problem.notFound("there is no such leaderboard"));
    }

    public Page page(Leaderboard board, Period period, int offset, int limit, @Nullable String playerId) {
        return read(board, period, ladder -> page(board, ladder, offset, limit, own(board, ladder, playerId)));
    }

    /** A full page with the player as near its middle as can be, or the top if they are not on the board. */
    public Page around(Leaderboard board, Period period, String playerId, int limit) {
        return read(board, period, ladder -> {
            Optional<Entry> own = own(board, ladder, playerId);
            int centred = own.map(entry -> entry.rank() - 1 - limit / 2).orElse(0);
            return page(board, ladder, Math.max(0, Math.min(centred, ladder.total() - limit)), limit, own);
        });
    }

    /** The player's entry and the total, with no rows. */
    public Page placeOf(Leaderboard board, Period period, String playerId) {
        return page(board, period, 0, 0, playerId);
    }

    /** Every entry, from the top. */
    public void scan(Leaderboard board, Period period, Consumer<Entry> reader) {
        read(board, period, ladder -> {
            for (int offset = 0; offset < ladder.total(); offset += SCANNED_AT_ONCE) {
                page(board, ladder, offset, SCANNED_AT_ONCE, Optional.empty())
                        .entries()
                        .forEach(reader);
            }
            return true;
        });
    }

    /** Changes whenever the board does, and when a new period begins. */
    String revision(Leaderboard board, Period period) {
        updater.await();
        Ladder ladder = ladder(board, period);
        return ladder.span() + "/" + index.revision(ladder);
    }

    /** When the next period begins; empty for all time. */
    Optional<ZonedDateTime> resetOf(Leaderboard board, Period period) {
        return periodOf(board, period).end(clock.millis(), zone);
    }

    <T> T read(Leaderboard board, Period period, Function<LadderReader, T> reader) {
        updater.await();
        return snapshots.read(() -> reader.apply(new LadderReader(jdbc, index.blocks, ladder(board, period))));
    }

    private Page page(Leaderboard board, LadderReader ladder, int offset, int limit, Optional<Entry> own) {
        List<Standing> standings = limit == 0 ? List.of() : ladder.page(offset, limit);
        return new Page(ladder.total(), offset, entries(board, standings, offset + 1), own);
    }

    private Optional<Entry> own(Leaderboard board, LadderReader ladder, @Nullable String playerId) {
        return Optional.ofNullable(playerId)
                .flatMap(ladder::find)
                .map(standing -> entries(board, List.of(standing), ladder.rankOf(standing))
                        .get(0));
    }

    List<Entry> entries(Leaderboard board, List<Standing> standings, int firstRank) {
        Map<String, Player> byId = players.getAll(
                standings.stream().map(standing -> standing.id.playerId()).toList());
        var entries = new ArrayList<Entry>();
        for (Standing standing : standings) {
            entries.add(Entry.of(
                    firstRank + entries.size(), requireNonNull(byId.get(standing.id.playerId())), standing, board));
        }
        return entries;
    }

    private Ladder ladder(Leaderboard board, Period period) {
        return new Ladder(board.name(), periodOf(board, period).span(clock.millis(), zone));
    }

    /** The overall board is the same in every period. */
    static Period periodOf(Leaderboard board, Period asked) {
        return board.equals(Leaderboard.OVERALL) ? Period.ALL : asked;
    }
}
