package dev.parlor.fuzz;

import static dev.parlor.support.Socket.verdict;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.engine.Mode;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.events.TypeNames;
import dev.parlor.engine.ghost.Ghost;
import dev.parlor.features.slingshotworkshop.LevelReader;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Guest;
import dev.parlor.support.Match3Player;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/** Every mode of every game in the catalog, with commands and options made from their own record types. */
@Tag("long")
class SocketFuzzTest {
    private static final int CREATES = 50;
    private static final int PLAYS = 120;
    private static final Set<String> CLEAN = Set.of(
            "snapshot",
            "step",
            "reaction",
            "left",
            "pong",
            "bad-request",
            "not-found",
            "room-full",
            "not-seated",
            "not-your-turn",
            "illegal-move",
            "game-over",
            "stale",
            "locked");
    private static final List<String> ROOM_COMMANDS = List.of(
            "resign",
            "abort",
            "claim",
            "free-seat",
            "draw",
            "decline-draw",
            "take-back",
            "accept-take-back",
            "decline-take-back",
            "rematch",
            "decline-rematch",
            "restart",
            "reset-score");

    private static TestSite site;
    /** Each mode takes one of these. */
    private static List<Map<String, ?>> goodOptions;

    @BeforeAll
    static void start() throws IOException {
        site = new TestSite(null, "--parlor.limits.enabled=false");
        JsonNode level = ReadersFuzzTest.campaign().get(0);
        Guest author = site.guest();
        site.bean(JdbcTemplate.class)
                .update(
                        "INSERT INTO published_level (id, name, author_id, proof_room, design, published_at, plays) VALUES ('one', 'One', ?, 'none', ?, 0, 0)",
                        author.id(),
                        Json.write(LevelReader.read(level)));
        var gems = IntStream.range(0, 36)
                .map(cell -> (cell + cell / 6 * 2 + (cell % 7 == 0 ? 1 : 0)) % 5)
                .boxed()
                .toList();
        goodOptions = List.of(
                Map.of(),
                Map.of("level", 1),
                Map.of("island", 1),
                Map.of("number", 1),
                Map.of("level", "one"),
                Map.of("level", level),
                Map.of("rows", 6, "cols", 6, "gems", gems));
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @TestFactory
    Stream<DynamicTest> aRoomAnswersAnythingCleanlyAndStaysWhole() {
        return site.bean(Catalog.class).games().stream()
                .flatMap(game -> game.modes().stream()
                        .map(mode -> DynamicTest.dynamicTest(game.name() + " " + mode.name(), () -> fuzz(game, mode))));
    }

    @Test
    void aGarbledMessageGetsOneCleanAnswer() {
        var noise = new Noise("messages");
        try (Socket socket = site.guest().connect()) {
            String room = socket.open("tictactoe", "friend");
            List<Map<String, ?>> requests = List.of(
                    Map.of("type", "create", "game", "tictactoe", "mode", "local", "options", Map.of()),
                    Map.of("type", "join", "room", room),
                    Map.of("type", "watch", "room", room),
                    Map.of("type", "leave", "room", room),
                    Map.of("type", "react", "room", room, "reaction", "hello"),
                    Map.of("type", "play", "room", room, "after", "t1", "command", Map.of("type", "place", "cell", 4)));
            for (int round = 0; round < 2_000; round++) {
                var request = new TreeMap<String, Object>(noise.pick(requests));
                request.put("id", "m" + round);
                String text = noise.oneIn(2)
                        ? noise.garbled(Json.write(request))
                        : Json.write(noise.mutated(Json.MAPPER.valueToTree(request)));
                socket.sendText(wellFormed(text));
                assertThat(verdict(socket.take(message -> message.has("id"))))
                        .as(text)
                        .isIn(CLEAN);
            }
            assertThat(verdict(socket.watch(room))).isEqualTo("snapshot");
        }
    }

    /** Worth running with {@code -Dparlor.tests.database=postgresql}, which takes no NUL. */
    @Test
    void aNulInAnIdIsTheCallersMistake() {
        Guest guest = site.guest();
        try (Socket socket = guest.connect()) {
            assertThat(verdict(socket.watch("a\0b"))).isIn("not-found", "bad-request");
        }
        assertThat(guest.send(
                                "POST",
                                "/api/me/reports",
                                Json.write(Map.of("kind", "player", "id", "a\0b", "reason", "other")))
                        .status())
                .isIn(400, 404);
    }

    private static void fuzz(Game game, ModeRules<?> rules) {
        Mode mode = rules.mode();
        var noise = new Noise(game.name() + mode.name());
        List<Class<?>> commands = rules.rules().commandTypes().stream()
                .flatMap(SocketFuzzTest::recordsUnder)
                .toList();
        Guest host = site.guest();
        // The first boss and riddle wait for these.
        Match3Player.grantLevels(site, host.id(), 1, 10);
        try (Socket first = host.connect();
                Socket second = site.guest().connect()) {
            Map<String, ?> options = mode.equals(Ghost.MODE)
                    ? Map.of("room", finishedRun(first, game))
                    : optionsThatOpen(first, game, mode);
            var rooms = new ArrayList<String>();
            for (int round = 0; round < CREATES; round++) {
                Object sent = options.isEmpty() || noise.oneIn(2)
                        ? noise.like(mode.optionsType())
                        : noise.mutated(Json.MAPPER.valueToTree(options));
                JsonNode answer = create(first, game, mode, sent);
                if (answer.has("room") && noise.oneIn(5)) {
                    rooms.add(answer.get("room").asString());
                    play(first, answer.get("room").asString(), command(noise, commands));
                }
            }
            String room = null;
            int steps = 0;
            for (int round = 0; round < PLAYS || (steps == 0 && round < 20 * PLAYS); round++) {
                if (room == null) {
                    room = create(first, game, mode, options).get("room").asString();
                    rooms.add(room);
                    var unused = mode.seating() == Mode.Seating.QUICK_MATCH
                            ? create(second, game, mode, options)
                            : second.join(room);
                }
                // A command that comes too early for the game's pace would be held.
                site.skip(Duration.ofSeconds(noise.oneIn(30) ? 100 : 3));
                boolean isOfRoom = noise.oneIn(10);
                Socket sender = noise.oneIn(mode.seating().seats() == 2 ? 2 : 20) ? second : first;
                Object command = isOfRoom ? Map.of("type", noise.pick(ROOM_COMMANDS)) : command(noise, commands);
                if (round >= PLAYS && !isOfRoom) {
                    // Some modes deal one board every time, and chance may never find one of its few swaps.
                    JsonNode view = first.watch(room).path("view");
                    command = view.at("/hint/from").isInt() ? Match3Player.hinted(view) : command;
                }
                String verdict = play(sender, room, command);
                steps += !isOfRoom && verdict.equals("step") ? 1 : 0;
                room = verdict.equals("game-over") ? null : room;
            }
            assertThat(steps).as("commands that the game took").isPositive();
            rooms.forEach(each -> assertIsWhole(host, first, each));
        }
    }

    private static Map<String, ?> optionsThatOpen(Socket socket, Game game, Mode mode) {
        return goodOptions.stream()
                .filter(good -> create(socket, game, mode, good).has("room"))
                .findFirst()
                .orElseThrow(() -> new AssertionError("add options that open this mode"));
    }

    private static String finishedRun(Socket socket, Game game) {
        Mode mode = game.modes().get(0).mode();
        String room = create(socket, game, mode, optionsThatOpen(socket, game, mode))
                .get("room")
                .asString();
        assertThat(play(socket, room, Map.of("type", "resign"))).isEqualTo("step");
        return room;
    }

    /** It can be ended, and its journal adds up to the same end. */
    private static void assertIsWhole(Guest host, Socket socket, String room) {
        site.skip(Duration.ofSeconds(3));
        play(socket, room, Map.of("type", "resign"));
        site.skip(Duration.ofMinutes(5));
        JsonNode live = socket.watch(room);
        assertThat(verdict(live)).isEqualTo("snapshot");
        assertThat(host.get("/api/rooms/" + room + "/steps")
                        .json()
                        .path("steps")
                        .size())
                .isGreaterThanOrEqualTo(live.get("version").asInt());
        if (live.get("status").asString().equals("over")) {
            assertThat(host.get("/api/rooms/" + room + "?version=" + live.get("version"))
                            .json()
                            .get("result"))
                    .isEqualTo(live.get("result"));
            assertThat(host.get("/api/rooms/" + room + "/results").status()).isEqualTo(200);
        }
        socket.drain();
    }

    private static Object command(Noise noise, List<Class<?>> commands) {
        Class<?> type = noise.pick(commands);
        Object fields = noise.like(type);
        if (!(fields instanceof Map<?, ?> map)) {
            return fields;
        }
        var command = new LinkedHashMap<Object, Object>(map);
        command.put("type", TypeNames.of(type));
        if (command.get("from") instanceof Integer from && noise.oneIn(2)) {
            // Two cells at random are hardly ever neighbours.
            command.put("to", from + 1);
        }
        return command;
    }

    private static JsonNode create(Socket socket, Game game, Mode mode, Object options) {
        return ask(socket, Map.of("type", "create", "game", game.name(), "mode", mode.name()), "options", options);
    }

    private static String play(Socket socket, String room, Object command) {
        return verdict(ask(socket, Map.of("type", "play", "room", room), "command", command));
    }

    private static JsonNode ask(Socket socket, Map<String, String> fixed, String field, Object value) {
        var request = new TreeMap<String, Object>(fixed);
        String id = Socket.newId();
        request.put("id", id);
        request.put(field, value);
        String text = Json.write(request).replace("\ud800", "\\ud800");
        socket.sendText(text);
        JsonNode answer = socket.take(message -> message.has("id"));
        assertThat(verdict(answer)).as("%s got %s", text, answer).isIn(CLEAN);
        return answer;
    }

    /** A client cannot send half a surrogate pair, except as an escape. */
    private static String wellFormed(String text) {
        return new String(text.replace("\ud800", "\\ud800").getBytes(UTF_8), UTF_8);
    }

    private static Stream<Class<?>> recordsUnder(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(SocketFuzzTest::recordsUnder)
                : Stream.of(type);
    }
}
