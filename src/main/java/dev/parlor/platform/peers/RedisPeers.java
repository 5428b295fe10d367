package dev.parlor.platform.peers;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.parlor.platform.json.Json;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;

/** All servers share one channel. A message is its sender's id, its topic and its JSON, with spaces between. */
@Component
@Profile(Peers.PROFILE)
class RedisPeers implements Peers, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RedisPeers.class);
    private static final int MOST_WAITING = 50_000;

    private final Map<String, BiConsumer<String, String>> listeners = new ConcurrentHashMap<>();
    private final ExecutorService reader = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(MOST_WAITING), new ThreadPoolExecutor.DiscardPolicy());
    private final Redis redis;
    private final String ownPrefix;

    RedisPeers(Redis redis, ServerRegistry roll) {
        this.redis = redis;
        ownPrefix = roll.ownId() + " ";
        redis.subscribe(message -> {
            if (!message.startsWith(ownPrefix)) {
                reader.execute(() -> read(message));
            }
        });
    }

    @Override
    public boolean areSeveral() {
        return true;
    }

    @Override
    public void tell(Record news) {
        redis.publish(ownPrefix + topicOf(news.getClass()) + " " + Json.write(news));
    }

    @Override
    public <T extends Record> void listen(Class<T> type, BiConsumer<String, T> listener) {
        listeners.put(topicOf(type), (server, json) -> listener.accept(server, Json.MAPPER.readValue(json, type)));
    }

    @Override
    public void close() {
        reader.shutdownNow();
    }

    private static String topicOf(Class<?> type) {
        JsonTypeName name = type.getAnnotation(JsonTypeName.class);
        return name == null ? type.getSimpleName() : name.value();
    }

    private void read(String message) {
        String[] parts = message.split(" ", 3);
        try {
            listeners.getOrDefault(parts[1], (server, json) -> {}).accept(parts[0], parts[2]);
        } catch (RuntimeException e) {
            LOG.warn("A message from another server could not be used", e);
        }
    }
}
