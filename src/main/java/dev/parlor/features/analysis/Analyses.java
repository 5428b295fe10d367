package dev.parlor.features.analysis;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.platform.pools.FairPool;
import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.rooms.journal.History;
import dev.parlor.rooms.journal.RoomData;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** Works out each room's analysis once, and keeps it as JSON. Of two servers that work out the same, the first to store it wins. */
@Service
class Analyses implements RoomData {
    private static final long BUDGET_NANOS = TimeUnit.SECONDS.toNanos(4);

    private final JdbcClient jdbc;
    private final GroupCommit commits;
    private final Limits limits;
    private final FairPool pool;
    private final Map<String, CompletableFuture<?>> underWay = new ConcurrentHashMap<>();

    Analyses(JdbcClient jdbc, GroupCommit commits, Limits limits, Pools pools) {
        this.jdbc = jdbc;
        this.commits = commits;
        this.limits = limits;
        pool = pools.startFair(Pool.ANALYSES);
    }

    Optional<String> find(String roomId) {
        return jdbc.sql("SELECT body FROM analysis WHERE room_id = ?")
                .param(roomId)
                .query(String.class)
                .optional();
    }

    /** Completes once it is stored. Work that has failed is begun afresh. */
    CompletableFuture<?> workOut(History<?> room, String asker) {
        String id = room.room().id();
        underWay.values().removeIf(CompletableFuture::isDone);
        if (!underWay.containsKey(id)) {
            Problem.unlessAllowed(limits, Rate.ANALYSES, asker);
        }
        return underWay.computeIfAbsent(id, unused -> pool.submit(asker, () -> storeIfMissing(room)));
    }

    /** A row goes with its room, by the foreign key. */
    @Override
    public Map<String, Keeps> roomColumns() {
        return Map.of("analysis.room_id", Keeps.NOTHING);
    }

    private boolean storeIfMissing(History<?> room) {
        String id = room.room().id();
        if (find(id).isPresent()) {
            return false;
        }
        long dueAt = System.nanoTime() + BUDGET_NANOS;
        String body = Json.write(Review.of(room, () -> System.nanoTime() - dueAt >= 0));
        commits.submit(() -> jdbc.sql(
                                "INSERT INTO analysis (room_id, body) SELECT :room, :body WHERE NOT EXISTS (SELECT 1 FROM analysis WHERE room_id = :room)")
                        .param("room", id)
                        .param("body", body)
                        .update())
                .join();
        return true;
    }
}
