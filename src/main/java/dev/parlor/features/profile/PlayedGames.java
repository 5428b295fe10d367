package dev.parlor.features.profile;

import dev.parlor.engine.Catalog;
import dev.parlor.features.profile.PlayedGame.Result;
import dev.parlor.platform.pools.ReadPool;
import dev.parlor.platform.settings.Settings;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.Players;
import dev.parlor.ranking.results.Duel;
import dev.parlor.ranking.results.Summaries;
import dev.parlor.ranking.results.Summary;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Reads a player's finished games, newest first, and what they add up to. Those that were called off are not among them. */
@Repository
public class PlayedGames {
    public record Page(long total, List<PlayedGame> games) {}

    /** The rooms of a stretch of a player's games. H2 walks an index only if the order names all of its columns. */
    private static final String ROOMS = """
            (SELECT finished_at, room_id FROM duel_result WHERE player_id = :player AND %1$s
                ORDER BY player_id %2$s, finished_at %2$s, room_id %2$s LIMIT :reach)
            UNION ALL
            (SELECT finished_at, room_id FROM game_result WHERE player_id = :player AND %1$s
                ORDER BY player_id %2$s, finished_at %2$s, room_id %2$s LIMIT :reach)
            ORDER BY 1 %2$s, 2 %2$s LIMIT :limit OFFSET :offset""";

    private static final String NEWEST = ROOMS.formatted("TRUE", "DESC");
    private static final String AFTER =
            ROOMS.formatted("finished_at >= :at AND (finished_at > :at OR room_id > :room)", "ASC");

    /** Joining '' to the player keeps H2 off the player's index, by which it would read all their games. */
    private static final String DETAILS = """
            SELECT own.room_id, own.finished_at, points, opponent_id, CAST(NULL AS BIGINT) AS score, rating_before, rating_after,
                (SELECT rating_before FROM duel_result other WHERE other.room_id = own.room_id AND other.seat = 1 - own.seat) AS opponent_rating,
                board, struck, game, mode, options, retention
            FROM duel_result own LEFT JOIN room ON room.id = own.room_id
            WHERE own.room_id IN (:rooms) AND player_id || '' = :player
            UNION ALL
            SELECT own.room_id, own.finished_at, points, opponent_id, own.score, NULL, NULL, NULL,
                run.board, run.struck, game, mode, options, retention
            FROM game_result own LEFT JOIN room ON room.id = own.room_id LEFT JOIN run ON run.room_id = own.room_id
                AND run.board = (SELECT MIN(board) FROM run any_run WHERE any_run.room_id = own.room_id)
            WHERE own.room_id IN (:rooms) AND own.player_id || '' = :player""";

    private static final int EXPORTED_AT_ONCE = 200;

    private final JdbcClient jdbc;
    private final Players players;
    private final Catalog catalog;
    private final Summaries summaries;
    private final ReadPool reads;
    private final ZoneId zone;

    PlayedGames(
            JdbcTemplate jdbc,
            Players players,
            Catalog catalog,
            Summaries summaries,
            ReadPool reads,
            Settings settings) {
        this.jdbc = JdbcClient.create(jdbc);
        this.players = players;
        this.catalog = catalog;
        this.summaries = summaries;
        this.reads = reads;
        this.zone = settings.timeZone();
    }

    public List<PlayedGame> all(String playerId) {
        var source = new Source(playerId);
        var all = new ArrayList<>(source.after(-1, "", EXPORTED_AT_ONCE));
        for (int known = 0; known < all.size(); ) {
            known = all.size();
            PlayedGame last = all.get(known - 1);
            all.addAll(reads.call(playerId, () -> source.after(last.finishedAt(), last.room(), EXPORTED_AT_ONCE)));
        }
        Collections.reverse(all);
        return all;
    }

    /** A page costs more the deeper it lies, so the readers of one player's games take turns. */
    public Page page(String playerId, int offset, int limit) {
        return new Page(
                summarize(playerId, Career::in).listed,
                reads.call(playerId, () -> read(jdbc.sql(NEWEST), playerId, offset, limit)));
    }

    <T> T summarize(String playerId, Function<Summary, T> reader) {
        return summaries.read(playerId, new Source(playerId), reader);
    }

    private final class Source implements Summaries.Source<PlayedGame> {
        private final String playerId;

        Source(String playerId) {
            this.playerId = playerId;
        }

        @Override
        public String name() {
            return Summaries.GAMES;
        }

        @Override
        public List<PlayedGame> after(long at, String room, int limit) {
            return read(jdbc.sql(AFTER).param("at", at).param("room", room), playerId, 0, limit);
        }

        @Override
        public long timeOf(PlayedGame game) {
            return game.finishedAt();
        }

        @Override
        public String roomOf(PlayedGame game) {
            return game.room();
        }

        @Override
        public void add(PlayedGame game, Summary summary) {
            Career.in(summary).add(game, summary, zone);
        }
    }

    private List<PlayedGame> read(JdbcClient.StatementSpec stretch, String playerId, int offset, int limit) {
        List<String> rooms = stretch.params(
                        Map.of("player", playerId, "reach", (long) offset + limit, "limit", limit, "offset", offset))
                .query((row, index) -> row.getString(2))
                .list();
        if (rooms.isEmpty()) {
            return List.of();
        }
        List<Map<String, @Nullable Object>> rows = jdbc.sql(DETAILS)
                .param("rooms", rooms)
                .param("player", playerId)
                .query()
                .listOfRows();
        Map<String, Player> opponents = players.getAll(rows.stream()
                .flatMap(row -> Stream.ofNullable((String) row.get("opponent_id")))
                .distinct()
                .toList());
        return rows.stream()
                .map(row -> game(row, opponents))
                .sorted(Comparator.comparing(game -> rooms.indexOf(game.room())))
                .toList();
    }

    private PlayedGame game(Map<String, @Nullable Object> row, Map<String, Player> opponents) {
        Function<String, Optional<String>> text = column -> Optional.ofNullable((String) row.get(column));
        Function<String, Optional<Number>> number = column -> Optional.ofNullable((Number) row.get(column));
        boolean timed = text.apply("game").flatMap(catalog::game).stream()
                .flatMap(game -> game.boards().stream())
                .anyMatch(board -> board.kind().isTimed());
        Optional<Long> score = number.apply("score").map(Number::longValue);
        return new PlayedGame(
                text.apply("room_id").orElseThrow(),
                text.apply("game").orElseThrow(),
                text.apply("mode").orElseThrow(),
                text.apply("options").orElseThrow(),
                number.apply("finished_at").orElseThrow().longValue(),
                number.apply("points")
                        .map(points -> resultOf(points.intValue()))
                        .orElse(Result.PLAYED),
                text.apply("opponent_id").map(opponents::get),
                score.filter(unused -> !timed),
                score.filter(ms -> timed && ms > 0),
                number.apply("rating_before").map(Number::intValue),
                number.apply("rating_after").map(Number::intValue),
                number.apply("opponent_rating").map(Number::intValue),
                text.apply("board"),
                Boolean.TRUE.equals(row.get("struck")),
                !"gone".equals(row.get("retention")));
    }

    private static Result resultOf(int points) {
        return points == Duel.WIN ? Result.WON : points == Duel.DRAW ? Result.DRAWN : Result.LOST;
    }
}
