package dev.parlor.features.account;

import dev.parlor.features.profile.PlayedGame;
import dev.parlor.features.profile.PlayedGames;
import dev.parlor.features.profile.Profiles;
import dev.parlor.platform.http.Csv;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.pools.ReadPool;
import dev.parlor.platform.settings.Settings;
import dev.parlor.players.identity.AllPlayerData;
import dev.parlor.players.identity.Player;
import dev.parlor.players.identity.PlayerData;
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
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** A player's own data, to take away. */
@RestController
class ExportController {

    private static final Pattern WORD_BREAK = Pattern.compile("_(.)");

    private final JdbcClient jdbc;
    private final AllPlayerData stored;
    private final Profiles profiles;
    private final PlayedGames games;
    private final Limits limits;
    private final ReadPool reads;
    private final ZoneId zone;

    ExportController(
            JdbcClient jdbc,
            AllPlayerData stored,
            Profiles profiles,
            PlayedGames games,
            Limits limits,
            ReadPool reads,
            Settings settings) {
        this.reads = reads;
        this.jdbc = jdbc;
        this.stored = stored;
        this.profiles = profiles;
        this.games = games;
        this.limits = limits;
        this.zone = settings.timeZone();
    }

    @Operation("Download all of the player's data")
    @GetMapping("/api/me/export.json")
    Map<String, Object> everything(Principal caller, HttpServletResponse response) {
        String id = caller.getName();
        Problem.unlessAllowed(limits, Rate.EXPORTS, id);
        var data = new TreeMap<String, Object>();
        data.put("profile", profiles.of(id, null));
        data.put("results", games.all(id));
        for (PlayerData.Export list : stored.exports()) {
            data.put(
                    list.name(),
                    reads.call(
                            id,
                            () -> jdbc.sql(list.sql())
                                    .param(id)
                                    .query((row, index) -> asObject(row, list.jsonColumns()))
                                    .list()));
        }
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"parlor-data.json\"");
        return data;
    }

    @Operation("Download the player's results")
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

    private static Map<String, @Nullable Object> asObject(ResultSet row, Set<String> jsonColumns) throws SQLException {
        var fields = new LinkedHashMap<String, @Nullable Object>();
        for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
            String label = row.getMetaData().getColumnLabel(column).toLowerCase(Locale.ROOT);
            fields.put(
                    WORD_BREAK
                            .matcher(label)
                            .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT)),
                    jsonColumns.contains(label) ? Json.MAPPER.readTree(row.getString(column)) : row.getObject(column));
        }
        return fields;
    }
}
