package dev.parlor.rooms.runtime;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.engine.chance.Seed;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.platform.time.Deadlines;
import dev.parlor.rooms.parents.RoomEnds;
import dev.parlor.rooms.runtime.ServerRooms.NewRoom;
import dev.parlor.support.Guest;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import dev.parlor.support.Witness;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Rooms that the server opens, their parents, and deadlines outside rooms. */
class ServerRoomsTest {
    private static TestSite site;

    private final Guest x = site.guest();
    private final Guest o = site.guest();
    private final String key = Socket.newId();

    @BeforeAll
    static void start() {
        site = new TestSite(null, Witness.SETTING);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void aKeyOpensOneRoomWhosePlayersAreSeatedAndTold() {
        try (Socket elsewhere = o.connect()) {
            elsewhere.ask(Map.of("type", "ping"));
            List<CompletableFuture<String>> asked = Stream.generate(
                            () -> site.bean(ServerRooms.class).open(key, duel()))
                    .limit(5)
                    .toList();
            String room = asked.get(0).join();

            assertThat(asked.stream().map(CompletableFuture::join)).containsOnly(room);
            assertThat(elsewhere.notice("seated").get("room").asString()).isEqualTo(room);
            assertThat(noticesOf(x)).containsExactly("seated");
            JsonNode snapshot = elsewhere.join(room);
            assertThat(List.of(
                            snapshot.get("status").asString(),
                            snapshot.get("seat").asString()))
                    .containsExactly("playing", "1");

            elsewhere.play(room, "resign");
            assertThat(noticesOf(x)).isEmpty();
        }
    }

    @Test
    void aKeptSeatIsLockedToAllOthers() {
        String room = open(
                key,
                new NewRoom(
                        "tictactoe",
                        "friend",
                        Map.of(),
                        List.of(x.id()),
                        Optional.of(o.id()),
                        Optional.empty(),
                        Optional.empty()));
        try (Socket stranger = site.guest().connect();
                Socket invited = o.connect()) {
            assertThat(verdict(stranger.join(room))).isEqualTo("locked");
            assertThat(o.get("/api/me/notices")
                            .json()
                            .at("/notices/0/player/id")
                            .asString())
                    .isEqualTo(x.id());

            assertThat(invited.join(room).get("seat").asInt()).isEqualTo(1);
            assertThat(noticesOf(o)).isEmpty();
        }
    }

    @Test
    void roomsOfOneSeedGetOneDeal() {
        Function<Guest, JsonNode> deal = player -> player.get("/api/rooms/"
                        + open(
                                Socket.newId(),
                                new NewRoom(
                                        "sliding",
                                        "practice",
                                        Map.of("rows", 5),
                                        List.of(player.id()),
                                        Optional.empty(),
                                        Optional.of(new Seed(1, 2)),
                                        Optional.empty())))
                .json()
                .at("/view/tiles");

        assertThat(deal.apply(x)).hasSize(25).isEqualTo(deal.apply(o));
    }

    @Test
    void aParentThatMissedAnEndHearsOfItOnceAfterTheRestart() {
        String room = open(key, duel());
        witness().dying = true;
        site.bean(ServerRooms.class).resignAll(x.id());
        assertThat(o.get("/api/rooms/" + room).json().at("/result/winner").asInt())
                .isEqualTo(1);
        assertThat(witness().heardOf(room)).isEmpty();

        site.restartWith();

        await().atMost(Site.PATIENCE).until(() -> !witness().heardOf(room).isEmpty());
        assertThat(site.bean(RoomEnds.class).settle(o.id())).isEmpty();
        assertThat(witness().heardOf(room)).containsExactly("round-1 " + o.id());
        assertThat(open(key, duel())).isEqualTo(room);
    }

    @Test
    void aDeadlineGetsDowntimeBackUnlessItIsAMomentOfTheCalendar() {
        site.bean(GroupCommit.class)
                .submit(() -> {
                    Deadlines deadlines = site.bean(Deadlines.class);
                    deadlines.setAfter(witness(), "round", "time is up", Duration.ofHours(1));
                    deadlines.setAt(
                            witness(),
                            "midnight",
                            "a new day",
                            site.now() + Duration.ofHours(2).toMillis());
                    deadlines.setAfter(witness(), "cancelled", "", Duration.ofMinutes(1));
                    deadlines.cancel(witness(), "cancelled");
                })
                .join();

        site.close();
        site.skip(Duration.ofHours(3));
        site.start();

        await().atMost(Site.PATIENCE).until(() -> !witness().heardOf("midnight").isEmpty());
        assertThat(witness().heardOf("round")).isEmpty();
        site.skip(Duration.ofHours(1));
        await().atMost(Site.PATIENCE).until(() -> !witness().heardOf("round").isEmpty());
        assertThat(Stream.of("midnight", "round", "cancelled").flatMap(subject -> witness().heardOf(subject).stream()))
                .containsExactly("a new day", "time is up");
    }

    private NewRoom duel() {
        return new NewRoom(
                "tictactoe",
                "friend",
                Map.of(),
                List.of(x.id(), o.id()),
                Optional.empty(),
                Optional.empty(),
                Optional.of(witness().nameOf("round-1")));
    }

    private static String open(String key, NewRoom room) {
        return site.bean(ServerRooms.class).open(key, room).join();
    }

    private static Witness witness() {
        return site.bean(Witness.class);
    }

    private static List<String> noticesOf(Guest player) {
        return player.get("/api/me/notices")
                .json()
                .get("notices")
                .valueStream()
                .map(notice -> notice.get("kind").asString())
                .toList();
    }
}
