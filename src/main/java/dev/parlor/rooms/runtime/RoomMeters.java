package dev.parlor.rooms.runtime;

import dev.parlor.platform.pools.Pools;
import dev.parlor.platform.storage.GroupCommit;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.stereotype.Component;

/** Gauges, which cost nothing until they are read. */
@Component
class RoomMeters {
    RoomMeters(MeterRegistry registry, LoadedRooms rooms, Pools pools, GroupCommit commits) {
        Gauge.builder("parlor.rooms", () -> rooms.ids().size())
                .description("Rooms in memory")
                .register(registry);
        pools.meter("commit", commits::waiting);
    }
}
