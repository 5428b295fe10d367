package dev.parlor.ranking.boards;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.storage.Bulk;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Works out the overall board from the others: each game gives a player the points of their best all-time standing in it. */
@Component
class Overall implements Ranker {
    private record Row(String playerId, String board, long value, boolean provisional, long reachedAt) {}

    private record Source(String game, Leaderboard board) {}

    /** Given a plain condition on the span as well, H2 would drop the players from its search and read the whole table. */
    static final String ALL_TIME_OF_PLAYERS =
            "SELECT player_id, board, score, provisional, sort_key FROM standing WHERE player_id = ANY(?) AND COALESCE(span, '') = 'all'";

    private static final int MOST_A_GAME = 1_000;
    /** So many points of rating make the odds of a win ten times as high. */
    private static final double TENFOLD = 400;

    private static final int PAR_RATING = 1_500;

    private final Bulk bulk;
    private final Catalog catalog;
    /** By family, since all its boards have one game, kind and par. */
    private final Map<String, Optional<Source>> sources = new ConcurrentHashMap<>();

    Overall(Bulk bulk, Catalog catalog) {
        this.bulk = bulk;
        this.catalog = catalog;
    }

    /** Par earns half of the most, and no result all of it. A board with no par, whose players set their own tasks, gives 1. */
    static long pointsFor(Leaderboard board, long value, boolean provisional) {
        double odds;
        if (board.kind() == Leaderboard.Kind.RATING) {
            odds = Math.pow(10, (value - PAR_RATING) / TENFOLD);
        } else if (board.par() == 0) {
            odds = 0;
        } else {
            odds = board.kind().isTimed() ? board.par() / (double) Math.max(1, value) : value / (double) board.par();
        }
        return Math.max(1, Math.round(MOST_A_GAME * odds / (1 + odds) / (provisional ? 2 : 1)));
    }

    /** The migration that brought this board queued every ranked player under this kind, with their id in place of a room's. */
    @Override
    public String kind() {
        return "overall";
    }

    @Override
    public List<Standings.Change> changesBy(List<Pending> players) {
        return changesOf(players.stream().map(Pending::room).toList());
    }

    /** It follows from the replays of the others. */
    @Override
    public List<Standings.Change> replay(String playerId, long now) {
        return List.of();
    }

    /** From their standings as they are in the database. */
    List<Standings.Change> changesOf(List<String> playerIds) {
        return bulk
                .query(
                        ALL_TIME_OF_PLAYERS,
                        (row, index) -> new Row(
                                row.getString(1),
                                row.getString(2),
                                row.getLong(3),
                                row.getBoolean(4),
                                SortKey.reachedAt(row.getBytes(5))),
                        Bulk.column(playerIds, id -> id))
                .stream()
                .collect(Collectors.groupingBy(Row::playerId, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(this::changeBy)
                .toList();
    }

    private Standings.Change changeBy(List<Row> own) {
        var byGame = new HashMap<String, Long>();
        own.forEach(row -> sourceOf(row.board)
                .ifPresent(source ->
                        byGame.merge(source.game, pointsFor(source.board, row.value, row.provisional), Math::max)));
        var figures =
                new Figures(byGame.values().stream().mapToLong(Long::longValue).sum(), byGame.size());
        long at = own.stream().mapToLong(Row::reachedAt).max().orElseThrow();
        return new Standings.Change(
                new Standing.Key(Leaderboard.OVERALL.name(), Period.ALL.label(), own.get(0).playerId),
                standing -> standing.setFigures(figures, Leaderboard.OVERALL.kind(), null, at));
    }

    private Optional<Source> sourceOf(String name) {
        return sources.computeIfAbsent(
                Leaderboard.familyOf(name),
                family -> catalog.board(name)
                        .flatMap(board -> catalog.gameOf(board).map(game -> new Source(game.name(), board))));
    }
}
