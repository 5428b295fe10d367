package dev.parlor.platform.peers;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisException;
import io.lettuce.core.RedisURI;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.SocketOptions;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.pubsub.RedisPubSubAdapter;
import io.lettuce.core.pubsub.StatefulRedisPubSubConnection;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Profile;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Component;

/** The connection to Redis or Valkey. The site starts and runs without it, and takes it up whenever it is there. */
@Component
@Profile(Peers.PROFILE)
public class Redis implements AutoCloseable {
    private record Line(
            StatefulRedisConnection<String, String> commands, StatefulRedisPubSubConnection<String, String> news) {}

    private static final Logger LOG = LoggerFactory.getLogger(Redis.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(1);

    private final RedisClient client = RedisClient.create();
    private final ScheduledExecutorService keeper = Executors.newSingleThreadScheduledExecutor();
    private final RedisURI address;
    /** Channels are shared by all of a Redis's databases. */
    private final String channel;

    private volatile Consumer<String> listener = message -> {};
    private volatile @Nullable Line line;
    private boolean saidToBeGone;

    @SuppressWarnings("FutureReturnValueIgnored") // keep() catches what Redis can throw.
    Redis(RedisSettings settings) {
        address = settings.address();
        address.setTimeout(TIMEOUT);
        channel = "parlor:" + address.getDatabase();
        client.setOptions(ClientOptions.builder()
                .autoReconnect(false)
                .requestQueueSize(50_000)
                .socketOptions(SocketOptions.builder().connectTimeout(TIMEOUT).build())
                .build());
        keeper.scheduleWithFixedDelay(this::keep, 0, 1, TimeUnit.SECONDS);
    }

    /** Runs a Lua script on one key. Empty if Redis does not answer. */
    public CompletableFuture<OptionalLong> evaluate(String script, String key, String... arguments) {
        Line open = line;
        if (open == null) {
            return completedFuture(OptionalLong.empty());
        }
        return open.commands
                .async()
                .<Long>eval(script, ScriptOutputType.INTEGER, new String[] {key}, arguments)
                .toCompletableFuture()
                .handle((value, failure) -> failure == null ? OptionalLong.of(value) : OptionalLong.empty())
                .completeOnTimeout(OptionalLong.empty(), TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A message may be lost.
    void publish(String message) {
        Line open = line;
        if (open != null) {
            open.commands.async().publish(channel, message);
        }
    }

    void subscribe(Consumer<String> onMessage) {
        listener = onMessage;
    }

    @Override
    public void close() {
        keeper.shutdownNow();
        line = null;
        client.shutdown(Duration.ZERO, TIMEOUT);
    }

    private void keep() {
        try {
            Line open = line;
            if (open == null) {
                line = connect();
            } else {
                open.commands.sync().ping();
                open.news.sync().ping();
            }
            if (saidToBeGone) {
                LOG.info("Redis is back");
            }
            saidToBeGone = false;
        } catch (RedisException e) {
            hangUp();
            if (!saidToBeGone && !keeper.isShutdown()) {
                LOG.warn(
                        "Redis does not answer, so news from other servers takes up to a second: {}",
                        NestedExceptionUtils.getMostSpecificCause(e).getMessage());
            }
            saidToBeGone = true;
        }
    }

    private Line connect() {
        var commands = client.connect(address);
        StatefulRedisPubSubConnection<String, String> news = null;
        try {
            news = client.connectPubSub(address);
            news.addListener(new RedisPubSubAdapter<>() {
                @Override
                public void message(String from, String message) {
                    listener.accept(message);
                }
            });
            news.sync().subscribe(channel);
            return new Line(commands, news);
        } catch (RedisException e) {
            commands.close();
            if (news != null) {
                news.close();
            }
            throw e;
        }
    }

    private void hangUp() {
        Line open = line;
        line = null;
        if (open != null) {
            open.commands.close();
            open.news.close();
        }
    }
}
