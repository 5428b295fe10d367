package dev.parlor.support;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A party, steered and played through the API. */
public record Gathering(Guest host, String id, String code, List<Guest> members) {
    /** The host does not play. */
    public static Gathering of(Site site, int size) {
        Guest host = site.guest();
        JsonNode made =
                host.post("/api/parties", "name", "Friday afternoon games hour").json();
        var party =
                new Gathering(host, made.get("id").asString(), made.get("code").asString(), new ArrayList<>());
        IntStream.range(0, size).forEach(member -> party.admit(site.guest()));
        return party;
    }

    /** The same party, at another server of the site. */
    public Gathering at(Site server) {
        return new Gathering(
                host.at(server),
                id,
                code,
                members.stream().map(member -> member.at(server)).toList());
    }

    public String path(String within) {
        return "/api/parties/" + id + within;
    }

    public Guest admit(Guest guest) {
        Site.Answer answer = guest.post("/api/parties/" + code + "/members");
        assertThat(answer.status()).as(answer.body()).isEqualTo(200);
        members.add(guest);
        return guest;
    }

    public JsonNode read() {
        return host.get(path("")).json();
    }

    /** The latest. */
    public JsonNode round() {
        JsonNode rounds = read().get("rounds");
        return rounds.path(rounds.size() - 1);
    }

    public Site.Answer begin(String format, String game, Map<String, ?> options, int seconds) {
        return host.post(path("/rounds"), "format", format, "game", game, "options", options, "seconds", seconds);
    }

    /** Begins a round of ten minutes, and skips its countdown. */
    public void play(TestSite site, String format, String game, Map<String, ?> options) {
        Site.Answer answer = begin(format, game, options, 600);
        assertThat(answer.status()).as(answer.body()).isEqualTo(201);
        site.skip(Duration.ofSeconds(5));
        awaitPhase("play");
    }

    public JsonNode awaitPhase(String phase) {
        return awaitValue(this::round, round -> round.path("phase").asString("").equals(phase));
    }

    /** Ends the round with no grace, and returns it once it is over. */
    public JsonNode stop() {
        assertThat(host.post(path("/rounds/" + round().get("number") + "/end"), "now", true)
                        .status())
                .isEqualTo(204);
        return awaitPhase("over");
    }

    /** Of the latest round. */
    public List<JsonNode> games() {
        return host.get(path("/rounds/" + round().get("number") + "/games"))
                .json()
                .get("games")
                .valueStream()
                .toList();
    }

    public List<JsonNode> runningGames() {
        return games().stream().filter(game -> !game.has("result")).toList();
    }

    /** Waits until they are seated. */
    public String roomOf(Guest member) {
        return awaitValue(
                        () -> member.get("/api/me/notices").json().at("/notices/0"),
                        notice -> notice.path("party").asString("").equals(id))
                .get("room")
                .asString();
    }

    public Guest member(JsonNode player) {
        return members.stream()
                .filter(member -> member.id().equals(player.get("id").asString()))
                .findAny()
                .orElseThrow();
    }

    /** Plays a game of marks from its start. */
    public void place(JsonNode game, int... cells) {
        try (Socket first = member(game.at("/players/0")).connect();
                Socket second = member(game.at("/players/1")).connect()) {
            for (int turn = 0; turn < cells.length; turn++) {
                assertThat(verdict((turn % 2 == 0 ? first : second)
                                .play(game.get("room").asString(), Match.place(cells[turn]))))
                        .isEqualTo("step");
            }
        }
    }

    /** Each player's id with a field of their line. */
    public static Map<String, Long> column(JsonNode table, String field) {
        return table.get("standings")
                .valueStream()
                .collect(Collectors.toMap(
                        line -> line.at("/player/id").asString(),
                        line -> line.get(field).asLong()));
    }

    public static <T> T awaitValue(Callable<T> read, Predicate<T> wanted) {
        return await().atMost(Site.PATIENCE).pollInterval(Duration.ofMillis(25)).until(read, wanted);
    }
}
