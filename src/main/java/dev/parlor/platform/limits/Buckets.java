package dev.parlor.platform.limits;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.parlor.platform.peers.Redis;
import dev.parlor.platform.settings.Settings;
import io.github.bucket4j.Bucket;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/** The allowances of addresses and players: in Redis for all servers, and else, or while that is gone, in memory. */
@Component
class Buckets {
    private record Key(Rate rate, String who) {}

    /** The key holds the time, in microseconds, at which the bucket is full again. Answers 1 if it had one to give. */
    private static final String TAKE_ONE = """
            local time = redis.call('TIME')
            local now = time[1] * 1000000 + time[2]
            local full = math.max(tonumber(redis.call('GET', KEYS[1]) or 0), now) + tonumber(ARGV[1])
            if full - now > ARGV[1] * ARGV[2] then return 0 end
            redis.call('SET', KEYS[1], string.format('%.0f', full), 'PX', math.ceil((full - now) / 1000))
            return 1""";

    private static final String GIVE_ONE_BACK = """
            if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('DECRBY', KEYS[1], ARGV[1]) end
            return 1""";

    private final Cache<Key, Bucket> inMemory = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofHours(1))
            .maximumSize(100_000)
            // Its upkeep would else wake another thread every few moves.
            .executor(Runnable::run)
            .build();
    private final Optional<Redis> redis;

    private final Clock clock;
    private final long factor;

    Buckets(Optional<Redis> redis, Clock clock, Settings settings) {
        factor = settings.limits().factor();
        this.clock = clock;
        this.redis = redis;
    }

    Bucket bucket(Rate rate) {
        return Bucket.builder()
                .withCustomTimePrecision(new SteadyTime(clock))
                .addLimit(limit -> limit.capacity(rate.burst * factor)
                        .refillGreedy(perPeriod(rate, Rate.PERIOD.toNanos()), Rate.PERIOD))
                .build();
    }

    CompletableFuture<Boolean> take(Rate rate, String who) {
        return runShared(TAKE_ONE, rate, who)
                .thenApply(shared -> shared.isPresent()
                        ? shared.getAsLong() == 1
                        : local(rate, who).tryConsume(1));
    }

    void giveBack(Rate rate, String who) {
        if (runShared(GIVE_ONE_BACK, rate, who).join().isEmpty()) {
            local(rate, who).addTokens(1);
        }
    }

    Bucket local(Rate rate, String who) {
        return inMemory.get(new Key(rate, who), key -> bucket(rate));
    }

    /** No bucket fills faster than by one for each tick of its clock. */
    private long perPeriod(Rate rate, long ticks) {
        return Math.min(rate.perPeriod * factor, ticks);
    }

    private CompletableFuture<OptionalLong> runShared(String script, Rate rate, String who) {
        if (redis.isEmpty()) {
            return completedFuture(OptionalLong.empty());
        }
        long micros = TimeUnit.MICROSECONDS.convert(Rate.PERIOD);
        long microsForOne = micros / perPeriod(rate, micros);
        return redis.get()
                .evaluate(
                        script,
                        "parlor:" + rate.name() + ":" + who,
                        String.valueOf(microsForOne),
                        String.valueOf(rate.burst * factor));
    }
}
