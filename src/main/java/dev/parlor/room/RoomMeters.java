package dev.parlor.room;

import dev.parlor.limits.ReadPool;
import dev.parlor.storage.GroupCommit;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Gauges, which cost nothing until they are read. */
@Component
class RoomMeters {
    RoomMeters(
            MeterRegistry registry,
            LoadedRooms rooms,
            Workers workers,
            SlowLane slowLane,
            Thinking thinking,
            ReadPool reads,
            GroupCommit commits) {
        Gauge.builder("parlor.rooms", () -> rooms.ids().size())
                .description("Rooms in memory")
                .register(registry);
        Map<String, Supplier<Number>> queues = Map.of(
                "commit",
                commits::waiting,
                "rooms",
                workers::waitingForRooms,
                "spectators",
                workers::waitingForSpectators,
                "slow-games",
                slowLane::waiting,
                "reads",
                reads::waiting,
                "computer",
                thinking::waiting);
        queues.forEach((name, depth) -> Gauge.builder("parlor.queue.depth", depth)
                .description("Tasks that wait for a thread")
                .tag("queue", name)
                .register(registry));
    }
}
