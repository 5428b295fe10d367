package dev.parlor.platform.peers;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.pools.Pool;
import dev.parlor.platform.pools.Pools;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.BiConsumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;

/** All servers share one channel. A message is its sender's id, its topic and its JSON, with spaces between. */
@Component
@Profile(Peers.PROFILE)
class RedisPeers implements Peers {
    private static final Logger LOG = LoggerFactory.getLogger(RedisPeers.class);

    private final Map<String, BiConsumer<String, String>> listeners = new ConcurrentHashMap<>();

    private final Redis redis;
    private final String ownPrefix;

    RedisPeers(Redis redis, ServerRegistry servers, Pools pools) {
        ThreadPoolExecutor reader = pools.start(Pool.PEER_MESSAGES).getThreadPoolExecutor();
        reader.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
        this.redis = redis;
        ownPrefix = servers.ownId() + " ";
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
