package dev.parlor.platform.limits;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.parlor.platform.settings.Settings;
import io.github.bucket4j.Bucket;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Applies the limits, unless the host has lifted them. */
@Component
public class Limits {
    private final boolean enabled;
    private final long factor;
    private final Buckets buckets;

    Limits(Settings settings, Buckets buckets) {
        this.buckets = buckets;
        enabled = settings.limits().enabled();
        factor = settings.limits().factor();
    }

    /** One home or school has a whole /64 of IPv6, so that counts as one address. All else comes back as it is. */
    public static String networkOf(String address) {
        return address.indexOf(':') < 0
                ? address
                : Stream.of(address.split(":")).limit(4).collect(Collectors.joining(":"));
    }

    /** Counts one more for an address or a player, and says whether that was allowed. */
    public boolean allows(Rate rate, String who) {
        return ask(rate, who).join();
    }

    /** As {@link #allows}, for a thread that must not wait for Redis. The answer may come on a thread of Redis's. */
    public CompletableFuture<Boolean> ask(Rate rate, String who) {
        return enabled ? buckets.take(rate, networkOf(who)) : completedFuture(true);
    }

    /** Takes back one that {@link #allows} counted. */
    public void giveBack(Rate rate, String who) {
        if (enabled) {
            buckets.giveBack(rate, networkOf(who));
        }
    }

    /** For a budget whose costs are known only afterwards, and may overdraw it. Each server keeps its own. */
    public boolean isSpent(Rate budget, String playerId) {
        return enabled && buckets.local(budget, playerId).getAvailableTokens() <= 0;
    }

    public void spend(Rate budget, String playerId, long amount) {
        if (enabled && amount > 0) {
            buckets.local(budget, playerId).consumeIgnoringRateLimits(amount);
        }
    }

    /** An allowance for something that keeps its own, such as a socket. */
    public BooleanSupplier allowance(Rate rate) {
        if (!enabled) {
            return () -> true;
        }
        Bucket bucket = buckets.bucket(rate);
        return () -> bucket.tryConsume(1);
    }

    /** Whether one more would be too many. Counting may take a query, so it is left out when limits are lifted. */
    public boolean reached(Count count, LongSupplier current) {
        return enabled && current.getAsLong() >= count.most() * factor;
    }
}
