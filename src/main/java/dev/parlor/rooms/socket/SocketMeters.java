package dev.parlor.rooms.socket;

import static java.util.Objects.requireNonNull;

import dev.parlor.engine.Refusal;
import dev.parlor.platform.json.Json;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/** What is measured of every request. The meters exist from the start, so that none is looked up on the way. */
@Component
class SocketMeters {
    private final Timer steps;
    private final Map<Refusal.Code, Counter> refusals = new EnumMap<>(Refusal.Code.class);

    SocketMeters(MeterRegistry registry) {
        steps = Timer.builder("parlor.step")
                .description("From reading a play to handing its answer to the socket, the commit included")
                .register(registry);
        for (Refusal.Code code : Refusal.Code.values()) {
            refusals.put(
                    code,
                    Counter.builder("parlor.refusals")
                            .description("Socket requests that were refused")
                            .tag("code", Json.MAPPER.convertValue(code, String.class))
                            .register(registry));
        }
    }

    void stepped(long sinceNanos) {
        steps.record(System.nanoTime() - sinceNanos, TimeUnit.NANOSECONDS);
    }

    void refused(Refusal.Code code) {
        requireNonNull(refusals.get(code)).increment();
    }
}
