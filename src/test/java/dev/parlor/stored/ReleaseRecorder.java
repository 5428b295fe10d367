package dev.parlor.stored;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.Game;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Admin;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Slinger;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import tools.jackson.databind.JsonNode;

/** Fills a data folder with a little of everything, for {@link ReleasesTest}. Its one argument names the release. */
public final class ReleaseRecorder {
    private final TestSite site;
    private final Guest owner;
    private final Guest rival;
    private final List<String> addresses = new ArrayList<>();
    private final List<Release.Unfinished> unfinished = new ArrayList<>();

    private ReleaseRecorder(TestSite site) {
        this.site = site;
        owner = site.guest(Release.NAME);
        rival = site.guest("Rival");
    }

    public static void main(String[] arguments) throws IOException {
        Path folder =
                Files.createDirectory(Files.createDirectories(Release.FOLDER).resolve(arguments[0]));
        Path dataDir;
        try (var site =
                new TestSite(null, "--parlor.limits.enabled=false", "--parlor.admin-password=" + Admin.PASSWORD)) {
            dataDir = site.dataDir;
            Files.writeString(folder.resolve(Release.FACTS), Json.write(new ReleaseRecorder(site).fill()) + "\n");
        }
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(Release.DATA)))) {
            zip.putNextEntry(new ZipEntry("parlor.mv.db"));
            Files.copy(dataDir.resolve("parlor.mv.db"), zip);
        }
    }

    private Release fill() {
        String recoveryCode = owner.post("/api/me/account", "name", Release.NAME, "password", Release.PASSWORD)
                .text("recoveryCode");
        List<Game> games = site.bean(Catalog.class).games();
        games.forEach(game -> game.modes().forEach(mode -> finish(game.name(), mode.name())));
        IntStream.range(0, 5).forEach(run -> finish("sliding", "ranked"));
        IntStream.range(0, 3).forEach(game -> Match.played(owner, rival));
        assertThat(Admin.of(site)
                        .act("strike", "room", Match.played(rival, owner))
                        .status())
                .isEqualTo(200);
        String level = new Slinger(owner).publishLevel();
        new Slinger(rival).win(level);
        // Last, since the clock is skipped past the end of some of the games above.
        games.forEach(game -> game.modes().forEach(mode -> begin(game.name(), mode.name(), level)));

        for (Game game : games) {
            addresses.add("/api/me/progress/" + game.name());
            game.boards().forEach(board -> addresses.add("/api/leaderboards/" + board.name()));
        }
        addresses.addAll(List.of(
                "/api/me",
                "/api/me/achievements",
                "/api/me/export.json",
                "/api/me/history/sliding-3x3-ao5",
                "/api/players/" + owner.id(),
                "/api/players/" + owner.id() + "/games?limit=100",
                "/api/players/" + rival.id(),
                "/api/slingshot/levels",
                "/api/leaderboards/slingshot-community." + level));
        var answers = new TreeMap<String, JsonNode>();
        for (String address : addresses) {
            Site.Answer answer = owner.get(address);
            assertThat(answer.status()).as(address).isEqualTo(200);
            answers.put(address, answer.json());
        }
        return new Release(site.now(), owner.token(), recoveryCode, answers, unfinished);
    }

    private void finish(String game, String mode) {
        JsonNode end = new GameRecorder(site, owner).play(game, mode);
        String address = "/api/rooms/" + end.get("room").asString();
        addresses.addAll(List.of(address + "?version=" + end.get("version"), address + "/steps", address + "/results"));
    }

    private void begin(String game, String mode, String level) {
        boolean isOnline = Set.of("friend", "quick", "race").contains(mode);
        List<Guest> players = isOnline ? List.of(site.guest(), site.guest()) : List.of(site.guest());
        // They stay open, since a quick match does not wait for a player who has left.
        List<Socket> sockets = players.stream().map(Guest::connect).toList();
        String room = sockets.get(0)
                .create(game, mode, options(game + "." + mode, level))
                .get("room")
                .asString();
        if (mode.equals("quick")) {
            sockets.get(1).open(game, mode);
        } else if (isOnline) {
            sockets.get(1).join(room);
        }
        if (mode.equals("race")) {
            sockets.forEach(socket -> socket.play(room, "ready"));
        }
        for (int move = 0; move < (isOnline ? 2 : 1); move++) {
            await().atMost(Site.PATIENCE)
                    .ignoreExceptions()
                    .until(() -> verdict(NextMove.play(site, room, players)).equals("step"));
        }
        unfinished.add(new Release.Unfinished(
                room,
                players.stream().map(Guest::token).toList(),
                players.get(0).get("/api/rooms/" + room + "/steps").json().get("steps")));
    }

    private static Map<String, ?> options(String gameAndMode, String level) {
        return switch (gameAndMode) {
            case "match3.adventure" -> Map.of("level", 1);
            case "match3.boss" -> Map.of("island", 4);
            case "match3.riddle" -> Map.of("number", 12);
            case "match3.practice" -> GameRecorder.OWN_BOARD;
            case "slingshot.practice" -> GameRecorder.OWN_LEVEL;
            case "slingshot.community" -> Map.of("level", level);
            default -> Map.of();
        };
    }
}
