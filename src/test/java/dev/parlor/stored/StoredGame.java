package dev.parlor.stored;

import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.support.Guest;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** A finished room's rows in the journal, and the view and result that it ended on when it was played. */
record StoredGame(
        Map<String, Object> room,
        List<Map<String, Object>> seats,
        List<Map<String, Object>> steps,
        JsonNode view,
        JsonNode result) {
    static final Path FOLDER = Path.of("src/test/resources/stored-games");

    static Path fileOf(String game, String mode) {
        return FOLDER.resolve(game + "." + mode + ".json");
    }

    static StoredGame read(Path file) throws IOException {
        return Json.MAPPER.readValue(Files.readString(file), StoredGame.class);
    }

    static StoredGame of(TestSite site, JsonNode snapshot) {
        String id = snapshot.get("room").asString();
        return new StoredGame(
                rows(
                                site,
                                "SELECT id, game, mode, options, seed_0, seed_1, created_at, finished_at FROM room WHERE id = ?",
                                id)
                        .get(0),
                rows(site, "SELECT room_id, seat, player_id FROM seat WHERE room_id = ? ORDER BY seat", id),
                rows(site, "SELECT * FROM step WHERE room_id = ? ORDER BY version", id),
                snapshot.get("view"),
                snapshot.get("result"));
    }

    /** One row a line. */
    void write(Path file) throws IOException {
        Files.writeString(
                file,
                "{\"room\":%s,\n\"seats\":%s,\n\"steps\":[\n%s],\n\"view\":%s,\n\"result\":%s}\n"
                        .formatted(
                                Json.write(room),
                                Json.write(seats),
                                steps.stream().map(Json::write).collect(Collectors.joining(",\n")),
                                view,
                                result));
    }

    /** Seats new guests in place of those who played, and returns the first. */
    Guest loadInto(TestSite site) {
        var guests = new LinkedHashMap<Object, Guest>();
        seats.forEach(seat -> guests.computeIfAbsent(seat.get("player_id"), id -> site.guest()));
        site.bean(GroupCommit.class)
                .submit(() -> {
                    insert(site, "room", room);
                    steps.forEach(step -> insert(site, "step", step));
                    for (Map<String, Object> seat : seats) {
                        var taken = new HashMap<>(seat);
                        taken.put("player_id", guests.get(seat.get("player_id")).id());
                        insert(site, "seat", taken);
                    }
                })
                .join();
        return guests.values().iterator().next();
    }

    private static void insert(TestSite site, String table, Map<String, Object> row) {
        String marks = String.join(", ", Collections.nCopies(row.size(), "?"));
        site.bean(JdbcTemplate.class)
                .update(
                        "INSERT INTO " + table + " (" + String.join(", ", row.keySet()) + ") VALUES (" + marks + ")",
                        row.values().toArray());
    }

    private static List<Map<String, Object>> rows(TestSite site, String query, String id) {
        return site.bean(JdbcTemplate.class).queryForList(query, id).stream()
                .<Map<String, Object>>map(row -> {
                    var columns = new LinkedHashMap<String, Object>();
                    row.forEach((name, value) -> columns.put(name.toLowerCase(Locale.ROOT), value));
                    return columns;
                })
                .toList();
    }
}
