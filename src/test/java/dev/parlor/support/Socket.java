package dev.parlor.support;

import dev.parlor.platform.json.Json;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** A real WebSocket client. It keeps each message until a test takes it. */
public final class Socket implements AutoCloseable {
    /** The socket closed before the message that a test waited for. */
    public static final class ClosedException extends RuntimeException {}

    private static final AtomicLong IDS = new AtomicLong();

    public final WebSocket wire;
    private final List<JsonNode> received = new ArrayList<>();
    private final CompletableFuture<Integer> closeCode = new CompletableFuture<>();

    private volatile boolean reading = true;

    /** Headers come as names and values in turn. */
    public Socket(Site site, String... headers) {
        var builder = Site.HTTP.newWebSocketBuilder().connectTimeout(Site.PATIENCE);
        for (int index = 0; index < headers.length; index += 2) {
            builder.header(headers[index], headers[index + 1]);
        }
        wire = builder.buildAsync(URI.create("ws://127.0.0.1:" + site.port + "/ws"), new Receiver())
                .join();
    }

    public static String newId() {
        return "t" + IDS.incrementAndGet();
    }

    public JsonNode create(String game, String mode, Map<String, ?> options) {
        return ask(Map.of("type", "create", "game", game, "mode", mode, "options", options));
    }

    /** Returns the new room's id. */
    public String open(String game, String mode) {
        return create(game, mode, Map.of()).get("room").asString();
    }

    public JsonNode join(String room) {
        return ask(Map.of("type", "join", "room", room));
    }

    public JsonNode watch(String room) {
        return ask(Map.of("type", "watch", "room", room));
    }

    public JsonNode play(String room, String command) {
        return play(room, Map.of("type", command));
    }

    public JsonNode play(String room, Map<String, ?> command) {
        return ask(Map.of("type", "play", "room", room, "command", command));
    }

    /** Sends the request, with a new id unless it has one, and waits for its answer. */
    public JsonNode ask(Map<String, ?> request) {
        return answerTo(send(request));
    }

    /** Returns the request's id. */
    public String send(Map<String, ?> request) {
        var withId = new HashMap<String, Object>(request);
        withId.putIfAbsent("id", newId());
        sendText(Json.write(withId));
        return (String) withId.get("id");
    }

    public void sendText(String text) {
        wire.sendText(text, true)
                .exceptionally(failure -> {
                    end(1006);
                    return wire;
                })
                .join();
    }

    public JsonNode answerTo(String id) {
        return take(message -> message.path("id").asString("").equals(id));
    }

    /** The first such event that has come, or comes, in a step that is not yet taken. */
    public JsonNode event(String type) {
        return eventIn(take(message -> eventIn(message, type) != null), type);
    }

    /** The first notice of this kind that has come, or comes. */
    public JsonNode notice(String kind) {
        return take(message -> message.at("/notice/kind").asString("").equals(kind))
                .get("notice");
    }

    public static JsonNode eventIn(JsonNode step, String type) {
        return step.path("events")
                .valueStream()
                .filter(event -> event.get("type").asString().equals(type))
                .findFirst()
                .orElse(null);
    }

    /** A refusal's code, or else the answer's type. */
    public static String verdict(JsonNode answer) {
        return answer.path(answer.has("code") && answer.has("message") ? "code" : "type")
                .asString();
    }

    public synchronized JsonNode take(Predicate<JsonNode> wanted) {
        long deadline = System.nanoTime() + Site.PATIENCE.toNanos();
        while (true) {
            for (int index = 0; index < received.size(); index++) {
                if (wanted.test(received.get(index))) {
                    return received.remove(index);
                }
            }
            if (closeCode.isDone()) {
                throw new ClosedException();
            }
            if (System.nanoTime() > deadline) {
                throw new AssertionError("the message did not come; these did: " + received);
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** Takes all that has come so far. */
    public synchronized List<JsonNode> drain() {
        var all = List.copyOf(received);
        received.clear();
        return all;
    }

    public void stopReading() {
        reading = false;
    }

    public boolean isClosed() {
        return closeCode.isDone();
    }

    public int closeCode() {
        return closeCode.orTimeout(Site.PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }

    /** Drops the connection with no goodbye. */
    @Override
    public void close() {
        wire.abort();
    }

    private synchronized void add(JsonNode message) {
        received.add(message);
        notifyAll();
    }

    private synchronized void end(int code) {
        closeCode.complete(code);
        notifyAll();
    }

    private final class Receiver implements WebSocket.Listener {
        private final StringBuilder partial = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            partial.append(part);
            if (last) {
                add(Json.MAPPER.readTree(partial.toString()));
                partial.setLength(0);
            }
            if (reading) {
                socket.request(1);
            }
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
            end(code);
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            end(1006);
        }
    }
}
