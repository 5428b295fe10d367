package dev.parlor.stored;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.engine.ModeRules;
import dev.parlor.engine.party.PartyDeal;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Gathering;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Match3Player;
import dev.parlor.support.Racers;
import dev.parlor.support.Socket;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * Plays and stores one game of each mode that has none yet. It never replaces a file: the old ones are the proof that
 * this version reads what earlier ones wrote. Run it from the project's root.
 */
public final class GameRecorder {
    static final Map<String, ?> OWN_BOARD = Map.of(
            "rows",
            6,
            "cols",
            6,
            "gems",
            IntStream.range(0, 36)
                    .map(cell -> (cell % 6 / 2 + cell / 6) % 3)
                    .boxed()
                    .toList());
    static final Map<String, ?> OWN_LEVEL = Map.of(
            "level",
            Map.of(
                    "name",
                    "Stored game",
                    "birds",
                    List.of("dart", "plain", "bomb"),
                    "blocks",
                    List.of(Map.of("type", "wood", "x", 400, "y", 550, "w", 20, "h", 60)),
                    "pigs",
                    List.of(Map.of("x", 440, "y", 560, "hp", 10))));

    private final TestSite site;
    private final Guest guest;
    private final Socket socket;

    GameRecorder(TestSite site, Guest guest) {
        this.site = site;
        this.guest = guest;
        socket = guest.connect();
    }

    public static void main(String[] arguments) throws IOException {
        Files.createDirectories(StoredGame.FOLDER);
        try (var site = new TestSite(null, "--parlor.limits.enabled=false")) {
            for (Game game : site.bean(Catalog.class).games()) {
                for (ModeRules<?> mode : game.allModes()) {
                    Path file = StoredGame.fileOf(game.name(), mode.name());
                    if (!Files.exists(file)) {
                        JsonNode end = new GameRecorder(site, site.guest()).play(game.name(), mode.name());
                        if (!end.hasNonNull("result")) {
                            throw new IllegalStateException("this game did not end: " + end);
                        }
                        StoredGame.of(site, end).write(file);
                        System.out.println(file + " " + end.get("result"));
                    }
                }
            }
        }
    }

    /** Returns the last snapshot. */
    JsonNode play(String game, String mode) {
        if (mode.equals("race")) {
            return race(game);
        } else if (mode.equals("party")) {
            return party(game);
        } else if (mode.equals("ghost")) {
            return ghost(game);
        }
        return switch (game) {
            case "match3" -> match3(mode);
            case "sliding" -> sliding(mode);
            case "slingshot" -> slingshot(mode);
            default -> inTurns(game, mode);
        };
    }

    /** One move on the deal of a run of the game's first mode, and then it is given up. */
    private JsonNode ghost(String game) {
        String run = play(
                        game,
                        site.bean(Catalog.class)
                                .game(game)
                                .orElseThrow()
                                .modes()
                                .get(0)
                                .name())
                .get("room")
                .asString();
        String room =
                socket.create(game, "ghost", Map.of("room", run)).get("room").asString();
        NextMove.play(site, room, List.of(guest));
        site.skip(Duration.ofSeconds(13));
        socket.play(room, "resign");
        return socket.watch(room);
    }

    /** One move, and then the end that the party gives. */
    private JsonNode party(String game) {
        var party = Gathering.of(site, 0);
        party.admit(guest);
        party.admit(site.guest());
        boolean isDeal = site.bean(Catalog.class)
                        .game(game)
                        .flatMap(Game::partyMode)
                        .orElseThrow()
                        .setup()
                instanceof PartyDeal;
        party.play(site, isDeal ? "deal" : "knockout", game, Map.of());
        String room = party.roomOf(guest);
        JsonNode view = socket.join(room).get("view");
        socket.play(
                room,
                switch (game) {
                    case "match3" -> Match3Player.hinted(view);
                    case "sliding" ->
                        Map.of(
                                "type",
                                "slide",
                                "cell",
                                Solo.solution(site, view).get(0));
                    case "slingshot" -> Map.of("type", "launch", "pull", List.of(-140, 40));
                    default -> Match.place(4);
                });
        site.skip(Duration.ofMinutes(10));
        party.awaitPhase("over");
        return socket.watch(room);
    }

    private JsonNode race(String game) {
        try (var race = Racers.on(site, game, Map.of("rows", 3)).start()) {
            if (game.equals("sliding")) {
                race.play(
                        0,
                        Map.of(
                                "type",
                                "slide",
                                "cell",
                                Solo.solution(site, race.board(0)).get(0)));
                race.solve(1);
            } else {
                List.of(0, 1, 1, 0, 1).forEach(race::swap);
                site.skip(Duration.ofMinutes(3));
            }
            return race.snapshot(0);
        }
    }

    /** On a board of marks, both sides take the first free cell. A game that is not known here is resigned. */
    private JsonNode inTurns(String game, String mode) {
        String room = socket.open(game, mode);
        Socket other = mode.equals("local") ? socket : site.guest().connect();
        if (mode.equals("friend")) {
            other.join(room);
        } else if (mode.equals("quick")) {
            other.open(game, mode);
        }
        JsonNode snapshot = socket.watch(room);
        for (; !snapshot.hasNonNull("result"); snapshot = socket.watch(room)) {
            JsonNode view = snapshot.get("view");
            if (!view.has("board")) {
                socket.play(room, "resign");
                continue;
            }
            int cell = view.has("legal")
                    ? view.at("/legal/0").asInt()
                    : view.get("board").asString().indexOf('.');
            (view.get("turn").asInt() == 0 ? socket : other).play(room, Match.place(cell));
            site.skip(Duration.ofMillis(500));
        }
        return snapshot;
    }

    private JsonNode match3(String mode) {
        Map<String, ?> options = switch (mode) {
            case "adventure" -> Map.of("level", 1);
            case "practice" -> OWN_BOARD;
            case "boss" -> Map.of("island", 4);
            case "riddle" -> Map.of("number", 12);
            default -> Map.of();
        };
        if (mode.equals("boss") || mode.equals("riddle")) {
            Match3Player.grantLevels(site, guest.id(), 39, 40);
        }
        String room = socket.create("match3", mode, options).get("room").asString();
        if (!mode.equals("timed") && !mode.equals("endless")) {
            return Solo.followHints(socket, room);
        }
        for (int swap = 0; swap < 5; swap++) {
            site.skip(Duration.ofSeconds(20));
            socket.play(room, Match3Player.hinted(socket.watch(room).get("view")));
        }
        if (mode.equals("endless")) {
            socket.play(room, "resign");
        }
        site.skip(Duration.ofMinutes(5));
        return socket.watch(room);
    }

    private JsonNode sliding(String mode) {
        Map<String, ?> options = switch (mode) {
            case "daily" -> Map.of();
            case "practice" -> Map.of("rows", 2, "cols", 4);
            default -> Map.of("rows", 3);
        };
        JsonNode opened = socket.create("sliding", mode, options);
        String room = opened.get("room").asString();
        if (mode.equals("practice")) {
            socket.play(room, Map.of("type", "take-help", "help", "hint"));
            socket.play(
                    room,
                    Map.of(
                            "type",
                            "slide",
                            "cell",
                            Solo.solution(site, opened.get("view")).get(0)));
            socket.play(room, "undo");
        }
        Solo.solve(site, socket, room, opened.get("view"));
        return socket.watch(room);
    }

    private JsonNode slingshot(String mode) {
        Map<String, ?> options = mode.equals("practice") ? OWN_LEVEL : Map.of();
        if (mode.equals("community")) {
            String proof = Json.write(Map.of("room", slingshot("practice").get("room")));
            options = Map.of(
                    "level",
                    guest.send("POST", "/api/slingshot/levels", proof).json().get("id"));
        }
        JsonNode snapshot = socket.create("slingshot", mode, options);
        String room = snapshot.get("room").asString();
        if (mode.equals("practice")) {
            socket.play(room, Map.of("type", "launch", "pull", List.of(-60, 120)));
            socket.play(room, Map.of("type", "tap", "atMs", 600));
        }
        while (!snapshot.hasNonNull("result")) {
            boolean isOwn = mode.equals("practice") || mode.equals("community");
            snapshot = Solo.shoot(site, socket, room, isOwn ? List.of(-140, -10) : List.of(-116, 62));
        }
        return snapshot;
    }
}
