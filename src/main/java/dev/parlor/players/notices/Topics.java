package dev.parlor.players.notices;

import dev.parlor.platform.http.Problem;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.storage.GroupCommit;
import java.time.Clock;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.databind.JsonNode;

/**
 * Sends a topic's state to its subscribers whenever it changes. Each server reads a topic once for all of its subscribers,
 * so nothing has to travel between servers, and nothing can be missed.
 */
@Service
public class Topics {
    private record Update(String type, Optional<String> id, String topic, long at, JsonNode state) {}

    private static final class Subscribers {
        final Set<Recipient> sockets = new HashSet<>();
        JsonNode told;

        Subscribers(JsonNode told) {
            this.told = told;
        }
    }

    private static final Logger LOG = LoggerFactory.getLogger(Topics.class);

    private final Map<String, Subscribers> byTopic = new HashMap<>();
    private final Map<Recipient, Set<String>> bySocket = new HashMap<>();
    private final List<Topic> topics;
    private final GroupCommit commits;

    private final Clock clock;

    Topics(List<Topic> topics, GroupCommit commits, Clock clock) {
        this.clock = clock;
        this.topics = topics;
        this.commits = commits;
    }

    /** Gives the answer to the request, which holds the present state, before any update. Throws a {@link Problem} for no topic. */
    public void subscribe(Recipient socket, String topic, String requestId, Consumer<String> answer) {
        JsonNode state = lastTold(topic).orElseGet(() -> read(topic));
        synchronized (this) {
            Subscribers subscribers = byTopic.computeIfAbsent(topic, first -> new Subscribers(state));
            subscribers.sockets.add(socket);
            bySocket.computeIfAbsent(socket, first -> new HashSet<>(2)).add(topic);
            // What the others were told, so that the next update is news to all or to none.
            answer.accept(update(
                    Optional.of(requestId), topic, sourceOf(topic).shownTo(socket.playerId(), subscribers.told)));
        }
    }

    public synchronized void unsubscribe(Recipient socket, String topic) {
        byTopic.computeIfPresent(
                topic,
                (same, subscribers) ->
                        subscribers.sockets.remove(socket) && subscribers.sockets.isEmpty() ? null : subscribers);
        bySocket.computeIfPresent(socket, (same, own) -> own.remove(topic) && own.isEmpty() ? null : own);
    }

    public synchronized Set<String> of(Recipient socket) {
        return Set.copyOf(bySocket.getOrDefault(socket, Set.of()));
    }

    @Scheduled(fixedDelay = 500)
    void tellChanges() {
        for (String topic : commits.isFailing() ? Set.<String>of() : subscribed()) {
            try {
                tellIfChanged(topic, read(topic));
            } catch (RuntimeException e) {
                LOG.debug("A topic could not be read, and stays as it was told", e);
            }
        }
    }

    private synchronized Optional<JsonNode> lastTold(String topic) {
        return Optional.ofNullable(byTopic.get(topic)).map(subscribers -> subscribers.told);
    }

    private synchronized Set<String> subscribed() {
        return Set.copyOf(byTopic.keySet());
    }

    private void tellIfChanged(String topic, JsonNode state) {
        List<Recipient> sockets;
        JsonNode before;
        synchronized (this) {
            Subscribers subscribers = byTopic.get(topic);
            if (subscribers == null || subscribers.told.equals(state)) {
                return;
            }
            before = subscribers.told;
            subscribers.told = state;
            sockets = List.copyOf(subscribers.sockets);
        }
        Supplier<String> whole = SingletonSupplier.of(() -> update(Optional.empty(), topic, state));
        Topic source = sourceOf(topic);
        for (Recipient socket : sockets) {
            JsonNode shown = source.shownTo(socket.playerId(), state);
            if (!shown.equals(source.shownTo(socket.playerId(), before))) {
                socket.send(shown.equals(state) ? whole.get() : update(Optional.empty(), topic, shown));
            }
        }
    }

    private String update(Optional<String> requestId, String topic, JsonNode state) {
        return Json.write(new Update("topic", requestId, topic, clock.millis(), state));
    }

    private JsonNode read(String topic) {
        String[] parts = topic.split(":", 2);
        return Json.MAPPER.readTree(Json.write(sourceOf(topic).read(parts.length > 1 ? parts[1] : "")));
    }

    private Topic sourceOf(String topic) {
        String name = topic.split(":", 2)[0];
        return topics.stream()
                .filter(candidate -> candidate.name().equals(name))
                .findAny()
                .orElseThrow(() -> Problem.notFound("topic must begin with one of "
                        + topics.stream().map(Topic::name).sorted().toList()));
    }
}
