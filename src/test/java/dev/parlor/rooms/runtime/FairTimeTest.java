package dev.parlor.rooms.runtime;

import static dev.parlor.support.Socket.eventIn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlor.engine.TimeControl;
import dev.parlor.rooms.pools.RoomThreads;
import dev.parlor.rooms.rules.Clocks;
import dev.parlor.rooms.rules.Lag;
import dev.parlor.rooms.rules.Step;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.Solo;
import dev.parlor.support.Stall;
import dev.parlor.support.TestSite;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** No player is charged for the server's own delay, and none gains by claiming lag. */
class FairTimeTest {
    private static TestSite site;

    @BeforeAll
    static void start() {
        site = new TestSite(null, "--parlor.limits.enabled=false");
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void aSolveIsTimedByWhenItsSlidesArrived() {
        try (Socket socket = site.guest().connect()) {
            JsonNode opened = socket.create("sliding", "ranked", Map.of("rows", 3));
            String room = opened.get("room").asString();
            List<Integer> cells = Solo.solution(site, opened.get("view"));
            var ids = new ArrayList<String>();
            long before = site.now();
            var arrivedBy = new AtomicLong();

            Stall.during(site, () -> {
                for (int cell : cells) {
                    ids.add(Stall.send(socket, room, Map.of("type", "slide", "cell", cell)));
                    site.skip(Duration.ofMillis(100));
                }
                arrivedBy.set(site.now());
                site.skip(Duration.ofMinutes(5));
            });

            assertThat(eventIn(socket.answerTo(ids.get(ids.size() - 1)), "solved")
                            .get("timeMs")
                            .asLong())
                    .isBetween(100L * (cells.size() - 1), arrivedBy.get() - before);
        }
    }

    @Test
    void theOpponentsClockDoesNotRunWhileAMoveIsBeingStored() {
        try (Match match = onOneMinute()) {
            Stall.during(site, () -> {
                Stall.send(match.x(), match.room(), Match.place(1));
                awaitRoomsAtRest();
                site.skip(Duration.ofMinutes(2));
            });

            assertThat(match.o().event("resumed").get("gapMs").asLong())
                    .isGreaterThanOrEqualTo(Duration.ofMinutes(2).toMillis());
            JsonNode answer = match.o().play(match.room(), Match.place(4));
            assertThat(eventIn(answer, "placed")).isNotNull();
        }
    }

    @Test
    void aMoveThatArrivedInTimeIsNotOvertakenByADeadlineThatOthersBringUp() {
        try (Match match = onOneMinute()) {
            var move = new AtomicReference<String>();
            Stall.during(site, () -> {
                // The offer's commit holds the room, and the look at it stands in line before the move.
                Stall.send(match.o(), match.room(), Map.of("type", "draw"));
                match.o().send(Map.of("type", "watch", "room", match.room()));
                match.o().ask(Map.of("type", "ping"));
                move.set(Stall.send(match.x(), match.room(), Match.place(1)));
                site.skip(Duration.ofMinutes(2));
            });

            JsonNode step = match.x().answerTo(move.get());
            assertThat(eventIn(step, "placed")).isNotNull();
            assertThat(eventIn(step, "clocked").at("/leftMs/0").asLong()).isPositive();
        }
    }

    @Test
    void aPongThatAnswersNoPingSetsNoLag() {
        try (Socket socket = site.guest().connect()) {
            socket.wire
                    .sendPong(ByteBuffer.allocate(Long.BYTES).putLong(0, System.nanoTime() - TimeUnit.HOURS.toNanos(1)))
                    .join();

            assertThat(socket.ask(Map.of("type", "ping")).get("lagMs").asLong()).isLessThan(Site.PATIENCE.toMillis());
        }
    }

    @Test
    void lagIsForgivenOnlyAsFarAsItsQuotaGoes() {
        Clocks clocks = Clocks.of(new TimeControl(1, 0));
        var forgiven = new ArrayList<Long>();
        for (int move = 0; move < 8; move++) {
            long before = clocks.leftMs().get(0);
            clocks = clocks.after(new Step(move, 0, 0, null, List.of(clocks.charge(0, 1_000, new Lag(500, 0), true))));
            forgiven.add(1_000 - (before - clocks.leftMs().get(0)));
        }

        assertThat(forgiven).containsExactly(500L, 500L, 500L, 500L, 500L, 500L, 200L, 200L);
        assertThat(clocks.forgivenMs(0, new Lag(500, 100)))
                .as("the server's delay takes no quota")
                .isEqualTo(300);
        assertThat(clocks.forgivenMs(1, new Lag(500, 0)))
                .as("the other seat's quota")
                .isEqualTo(500);
    }

    /** Every room's task has come as far as it can, which is its commit. */
    private static void awaitRoomsAtRest() {
        var threads = (ThreadPoolExecutor) site.bean(RoomThreads.class).executor();
        await().atMost(Site.PATIENCE).until(() -> threads.getCompletedTaskCount() == threads.getTaskCount());
    }

    /** Both have moved, so X's clock runs. */
    private static Match onOneMinute() {
        Guest xGuest = site.guest();
        Guest oGuest = site.guest();
        Socket x = xGuest.connect();
        Socket o = oGuest.connect();
        String room = x.create("tictactoe", "friend", Map.of("clock", "1+0"))
                .get("room")
                .asString();
        o.join(room);
        var match = new Match(xGuest, oGuest, x, o, room);
        match.play(0, 3);
        match.snapshot();
        o.drain();
        return match;
    }
}
