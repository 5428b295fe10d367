package dev.parlor.faults;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.JsonNode;

/** People who play beside a {@link Hog}, at the pace of quick hands. Any refusal of theirs fails. */
final class Bystanders {
    private static final long BETWEEN_MOVES_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    final List<Long> moveNanos = new ArrayList<>();
    final List<Long> shotNanos = new ArrayList<>();
    private final Guest player;

    Bystanders(Site site) {
        player = site.guest();
    }

    /** Each round is a rated game with its end screen, and a slingshot shot. */
    void playBeside(Runnable hogsRound, int rounds) {
        var done = new AtomicBoolean();
        var hogging = CompletableFuture.runAsync(
                () -> {
                    while (!done.get()) {
                        hogsRound.run();
                    }
                },
                task -> new Thread(task).start());
        try (Socket slinger = player.connect()) {
            for (int round = 0; round < rounds && !hogging.isDone(); round++) {
                playGame();
                shoot(slinger);
            }
        } finally {
            done.set(true);
        }
        hogging.join();
    }

    private void playGame() {
        try (var match = Match.between(player, player.site().guest())) {
            int[] cells = Match.draw();
            for (int turn = 0; turn < cells.length; turn++) {
                LockSupport.parkNanos(BETWEEN_MOVES_NANOS);
                moveNanos.add(timed(turn % 2 == 0 ? match.x() : match.o(), match.room(), Match.place(cells[turn])));
            }
            String room = "/api/rooms/" + match.room();
            for (String path :
                    List.of(room + "/results", room + "?version=3", room + "/steps", "/api/me/achievements")) {
                assertThat(player.get(path).status()).as(path).isEqualTo(200);
            }
        }
    }

    private void shoot(Socket socket) {
        String room = socket.open("slingshot", "campaign");
        shotNanos.add(timed(socket, room, Map.of("type", "launch", "pull", List.of(-116, 62))));
        socket.play(room, "resign");
        socket.ask(Map.of("type", "leave", "room", room));
    }

    private static long timed(Socket socket, String room, Map<String, ?> command) {
        long before = System.nanoTime();
        JsonNode answer = socket.play(room, command);
        long nanos = System.nanoTime() - before;
        assertThat(verdict(answer)).as("%s", answer).isEqualTo("step");
        return nanos;
    }
}
