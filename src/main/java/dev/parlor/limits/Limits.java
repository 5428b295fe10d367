package dev.parlor.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlor.settings.Settings;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.springframework.stereotype.Component;

/** Applies the limits, unless the host has lifted them. */
@Component
public class Limits {
    private record Key(Rate rate, String who) {}

    private final boolean enabled;
    private final Cache<Key, Bucket> buckets = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofMinutes(15))
            .maximumSize(100_000)
            .build();

    Limits(Settings settings) {
        enabled = settings.limits().enabled();
    }

    /** Counts one more for an address or a player, and says whether that was allowed. */
    public boolean allows(Rate rate, String who) {
        return !enabled || buckets.get(new Key(rate, who), key -> bucket(rate)).tryConsume(1);
    }

    /** An allowance for something that keeps its own, such as a socket. */
    public BooleanSupplier allowance(Rate rate) {
        if (!enabled) {
            return () -> true;
        }
        Bucket bucket = bucket(rate);
        return () -> bucket.tryConsume(1);
    }

    /** Whether one more would be too many. Counting may take a query, so it is left out when limits are lifted. */
    public boolean reached(Count count, LongSupplier current) {
        return enabled && current.getAsLong() >= count.most();
    }

    private static Bucket bucket(Rate rate) {
        return Bucket.builder()
                .withNanosecondPrecision()
                .addLimit(limit -> limit.capacity(rate.burst).refillGreedy(rate.perPeriod, Rate.PERIOD))
                .build();
    }
}
