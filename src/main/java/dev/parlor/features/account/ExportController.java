package dev.parlor.features.account;

import dev.parlor.features.profile.PlayedGame;
import dev.parlor.features.profile.PlayedGames;
import dev.parlor.features.profile.Profiles;
import dev.parlor.platform.http.Csv;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.pools.ReadPool;
import dev.parlor.platform.settings.Settings;
import dev.parlor.players.identity.Player;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.security.Principal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** A player's own data, to take away. */
@RestController
class ExportController {
    /**
     * By the name of each list. No hash of a secret is among the columns, and no room's seed. The columns' names are
     * the export's, so one that is renamed needs an alias.
     */
    private static final Map<String, String> LISTS = Map.of(
            "devices",
            "created_at FROM token WHERE player_id = ? ORDER BY created_at",
            "progress",
            "game, counter, amount FROM progress WHERE player_id = ? ORDER BY game, counter",
            "ratings",
            "board, rating, deviation, volatility FROM rating WHERE player_id = ? ORDER BY board",
            "duels",
            "room_id AS room, board, opponent_id, points, rated, struck, rating_before, rating_after, finished_at FROM duel_result WHERE player_id = ? ORDER BY finished_at",
            "runs",
            "room_id AS room, board, level, score, tiebreak, struck, finished_at FROM run WHERE player_id = ? ORDER BY finished_at",
            "averageAttempts",
            "room_id AS room, board, started_at, time_ms, tiebreak FROM average_attempt WHERE player_id = ? ORDER BY started_at",
            "dailyAttempts",
            "on_day, game, room_id AS room, started_at, status, score FROM daily_attempt WHERE player_id = ? ORDER BY on_day, game",
            "rooms",
            "id AS room, game, mode, options, seat, created_at, finished_at FROM seat JOIN room ON id = room_id WHERE player_id = ? ORDER BY created_at, seat",
            "levels",
            "id, name, design, published_at, plays, hidden, listed FROM published_level WHERE author_id = ? ORDER BY published_at",
            "reports",
            "kind, subject_id, reason, note, reported_at FROM report WHERE reporter_id = ? ORDER BY reported_at");

    private static final Set<String> COLUMNS_OF_JSON = Set.of("options", "design");
    private static final Pattern WORD_BREAK = Pattern.compile("_(.)");

    private final JdbcTemplate jdbc;
    private final Profiles profiles;
    private final PlayedGames games;
    private final Limits limits;
    private final ReadPool reads;
    private final ZoneId zone;

    ExportController(
            JdbcTemplate jdbc, Profiles profiles, PlayedGames games, Limits limits, ReadPool reads, Settings settings) {
        this.reads = reads;
        this.jdbc = jdbc;
        this.profiles = profiles;
        this.games = games;
        this.limits = limits;
        this.zone = settings.timeZone();
    }

    @GetMapping("/api/me/export.json")
    Map<String, Object> everything(Principal caller, HttpServletResponse response) {
        String id = caller.getName();
        Problem.unlessAllowed(limits, Rate.EXPORTS, id);
        var data = new TreeMap<String, Object>();
        data.put("profile", profiles.of(id, null));
        data.put("results", games.all(id));
        LISTS.forEach((name, query) ->
                data.put(name, reads.call(id, () -> jdbc.query("SELECT " + query, (row, index) -> asObject(row), id))));
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"parlor-data.json\"");
        return data;
    }

    @GetMapping("/api/me/results.csv")
    void results(Principal caller, HttpServletResponse response) throws IOException {
        Problem.unlessAllowed(limits, Rate.EXPORTS, caller.getName());
        List<PlayedGame> played = games.all(caller.getName());
        try (var csv = new Csv(response, "parlor-results.csv")) {
            csv.row(
                    "finished (" + zone + ")",
                    "game",
                    "mode",
                    "opponent",
                    "result",
                    "score",
                    "time (ms)",
                    "rating before",
                    "rating after",
                    "struck",
                    "room");
            for (PlayedGame game : played) {
                csv.row(
                        Instant.ofEpochMilli(game.finishedAt()).atZone(zone),
                        game.game(),
                        game.mode(),
                        game.opponent().map(Player::name),
                        game.result().label(),
                        game.score(),
                        game.timeMs(),
                        game.ratingBefore(),
                        game.ratingAfter(),
                        game.struck(),
                        game.room());
            }
        }
    }

    private static Map<String, @Nullable Object> asObject(ResultSet row) throws SQLException {
        var fields = new LinkedHashMap<String, @Nullable Object>();
        for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
            String label = row.getMetaData().getColumnLabel(column).toLowerCase(Locale.ROOT);
            fields.put(
                    WORD_BREAK
                            .matcher(label)
                            .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT)),
                    COLUMNS_OF_JSON.contains(label)
                            ? Json.MAPPER.readTree(row.getString(column))
                            : row.getObject(column));
        }
        return fields;
    }
}
