package dev.parlor.rooms.runtime;

import dev.parlor.platform.limits.ReadPool;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.rooms.pools.ComputerPool;
import dev.parlor.rooms.pools.RoomThreads;
import dev.parlor.rooms.pools.SlowGamePool;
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
            RoomThreads workers,
            SlowGamePool slowLane,
            ComputerPool thinking,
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
