package dev.parlor.features.lobby;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.parlor.platform.json.Json;
import dev.parlor.rooms.audience.Listing;
import dev.parlor.rooms.rules.Status;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Who is there and what they play, on one server or on several.
 *
 * @param waiting the JSON of some {@link OpenMatch}es
 * @param live the JSON of some {@link Listing}s
 */
@JsonTypeName("Company") // Servers of earlier releases know it by this name.
record LobbySnapshot(Set<String> online, List<JsonNode> waiting, List<JsonNode> live) {
    /** A quick match that the next equal request will meet. It names no room, since none can be joined by id. */
    record OpenMatch(
            String game,
            String mode,
            @JsonRawValue String options,
            @Nullable Record player) {}

    private static final int MOST_GAMES = 6;
    /** Most watched first, and then two people before one and the computer. */
    private static final Comparator<JsonNode> MOST_WATCHED = Comparator.<JsonNode>comparingInt(
                    room -> -room.get("spectators").asInt())
            .thenComparing(room -> room.get("players").valueStream().anyMatch(player -> player.has("level")))
            .thenComparing(room -> room.get("room").asString());

    static LobbySnapshot of(Set<String> online, List<Listing> listed) {
        Stream<JsonNode> waiting = listed.stream()
                .filter(room -> room.status() == Status.WAITING)
                .map(room -> json(new OpenMatch(
                        room.game(), room.mode(), room.options(), room.players().get(0))));
        Stream<JsonNode> live =
                listed.stream().filter(room -> room.status() == Status.PLAYING).map(LobbySnapshot::json);
        return best(online, waiting, live);
    }

    LobbySnapshot and(LobbySnapshot other) {
        var all = new HashSet<>(online);
        all.addAll(other.online);
        return best(
                all,
                Stream.concat(waiting.stream(), other.waiting.stream()),
                Stream.concat(live.stream(), other.live.stream()));
    }

    private static LobbySnapshot best(Set<String> online, Stream<JsonNode> waiting, Stream<JsonNode> live) {
        var rooms = new HashSet<JsonNode>();
        return new LobbySnapshot(
                online,
                waiting.distinct().limit(MOST_GAMES).toList(),
                live.sorted(MOST_WATCHED)
                        .filter(room -> rooms.add(room.get("room")))
                        .limit(MOST_GAMES)
                        .toList());
    }

    private static JsonNode json(Record value) {
        return Json.MAPPER.readTree(Json.write(value));
    }
}
