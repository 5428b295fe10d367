package dev.parlor.stored;

import static dev.parlor.stored.Recorded.assertHolds;
import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.app.host.Terminal;
import dev.parlor.platform.json.Json;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Postgres;
import dev.parlor.support.Programs;
import dev.parlor.support.RedisServer;
import dev.parlor.support.Site;
import dev.parlor.support.Slinger;
import dev.parlor.support.TestSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The data folder of every release opens whole. If this fails, mend the program and never the files. */
class ReleasesTest {
    static List<Path> releases() throws IOException {
        try (var folders = Files.list(Release.FOLDER)) {
            return folders.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itOpensWhole(Path folder) throws IOException {
        Release release = read(folder);
        try (var site = new TestSite(null, fresh -> {
            restore(folder, fresh.dataDir);
            setClock(fresh, release);
        })) {
            assertWhole(release, site);
        }
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource("releases")
    void itOpensWholeOnceMovedToPostgreSql(Path folder) throws IOException {
        Release release = read(folder);
        Path dataDir = Programs.newFolder("data");
        restore(folder, dataDir);
        var settings = new ArrayList<>(
                Postgres.settings(Postgres.shared().port, Postgres.shared().newDatabase()));
        assertThat(Terminal.run(
                        dataDir,
                        Stream.concat(Stream.of("move-to-postgresql"), settings.stream())
                                .toArray(String[]::new)))
                .contains("the counts agree");

        try (var redis = new RedisServer()) {
            settings.addAll(redis.settings());
            try (var site = new TestSite(null, fresh -> setClock(fresh, release), settings.toArray(String[]::new))) {
                assertWhole(release, site);
            }
        }
    }

    private static void assertWhole(Release release, TestSite site) {
        Guest owner = withToken(site, release.owner());
        release.answers()
                .forEach((address, recorded) -> assertHolds(
                        comparable(address, owner.get(address).json()), comparable(address, recorded), address));
        release.unfinished().forEach(room -> assertGoesOn(site, room));

        int rating = owner.ownRow("tictactoe", "all").orElseThrow().get("value").asInt();
        JsonNode seat = owner.get("/api/rooms/" + Match.played(owner, site.guest()) + "/results")
                .json()
                .at("/seats/0");
        assertThat(seat.get("ratingBefore").asInt()).isEqualTo(rating);
        assertThat(seat.get("ratingAfter").asInt()).isGreaterThan(rating);

        new Slinger(site.guest())
                .win(release.answers()
                        .get("/api/slingshot/levels")
                        .at("/levels/0/id")
                        .asString());
        assertThat(site.get("/api/me", "Cookie", "parlor_token=" + release.owner())
                        .text("id"))
                .isEqualTo(owner.id());
        assertThat(site.post("/api/sign-in", "name", Release.NAME, "password", Release.PASSWORD)
                        .text("id"))
                .isEqualTo(owner.id());
        assertThat(site.post(
                                "/api/sign-in/recovery",
                                "name",
                                Release.NAME,
                                "recoveryCode",
                                release.recoveryCode(),
                                "newPassword",
                                "another horse")
                        .text("id"))
                .isEqualTo(owner.id());
    }

    private static JsonNode comparable(String address, JsonNode answer) {
        if (address.equals("/api/slingshot/levels")) {
            return withoutHouseLevels(answer);
        }
        return address.endsWith("export.json") ? sorted(answer) : answer;
    }

    private static JsonNode withoutHouseLevels(JsonNode answer) {
        var list = (ObjectNode) answer.deepCopy();
        list.withArray("levels").removeIf(level -> level.path("house").asBoolean(false));
        int houseLevels = answer.get("levels").size() - list.get("levels").size();
        return list.put("total", answer.get("total").asInt() - houseLevels);
    }

    /** Rows of the export that have the same time come in the database's own order. */
    private static JsonNode sorted(JsonNode answer) {

        var export = (ObjectNode) answer.deepCopy();
        for (String list : List.of("runs", "rooms")) {
            export.putArray(list)
                    .addAll(answer.get(list)
                            .valueStream()
                            .sorted(Comparator.comparing(
                                    row -> row.get("room") + " " + row.get("board") + " " + row.get("seat")))
                            .toList());
        }
        return export;
    }

    private static void assertGoesOn(TestSite site, Release.Unfinished unfinished) {
        List<Guest> players = unfinished.tokens().stream()
                .map(token -> withToken(site, token))
                .toList();
        String room = unfinished.room();
        JsonNode steps =
                players.get(0).get("/api/rooms/" + room + "/steps").json().get("steps");
        for (int index = 0; index < unfinished.steps().size(); index++) {
            assertHolds(steps.path(index), unfinished.steps().get(index), room + "[" + index + "]");
        }
        assertThat(players.get(0)
                        .get("/api/me/rooms")
                        .json()
                        .at("/rooms/0/room")
                        .asString())
                .isEqualTo(room);
        // The computer may owe its answer, and a bird may still be in the air.
        await().atMost(Site.PATIENCE)
                .pollDelay(Duration.ZERO)
                .untilAsserted(() ->
                        assertThat(verdict(NextMove.play(site, room, players))).isEqualTo("step"));
    }

    private static Guest withToken(Site site, String token) {
        Site.Answer me = site.get("/api/me", "Authorization", "Bearer " + token);
        return new Guest(site, me.text("id"), me.text("name"), token);
    }

    private static Release read(Path folder) throws IOException {
        return Json.MAPPER.readValue(Files.readString(folder.resolve(Release.FACTS)), Release.class);
    }

    private static void restore(Path folder, Path dataDir) {
        assertThat(Terminal.run(dataDir, "restore", folder.resolve(Release.DATA).toString()))
                .startsWith("Restored");
    }

    /** An hour after the release stopped, so that no replay is old enough to be cleaned up. */
    private static void setClock(TestSite site, Release release) {
        site.skip(Duration.ofMillis(release.stoppedAt() - site.now()).plusHours(1));
    }
}
