package dev.parlor.rooms.socket;

import dev.parlor.engine.Refusal;
import dev.parlor.platform.json.Json;
import dev.parlor.rooms.audience.Client;
import dev.parlor.rooms.audience.Request;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A request that waits for its one answer. */
final class SocketRequest implements Request {
    private record Refused(
            String type, @Nullable String id, Refusal.Code code, String message, Optional<List<Object>> arguments) {}

    private final Connection connection;
    private final String id;
    private final AtomicBoolean answered = new AtomicBoolean();

    private final SocketMeters meters;
    private final long readAt = System.nanoTime();
    private final boolean isPlay;

    SocketRequest(Connection connection, String id, boolean isPlay, SocketMeters meters) {
        this.isPlay = isPlay;
        this.meters = meters;
        this.connection = connection;
        this.id = id;
        connection.unanswered.incrementAndGet();
    }

    static String refusal(@Nullable String id, Refusal refusal) {
        var arguments = Optional.of(refusal.arguments()).filter(given -> !given.isEmpty());
        return Json.write(new Refused("refused", id, refusal.code(), refusal.message(), arguments));
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Client client() {
        return connection;
    }

    @Override
    public void answer(String message) {
        if (send(message) && isPlay) {
            meters.stepped(readAt);
        }
    }

    @Override
    public void refuse(Refusal refusal) {
        if (send(refusal(id, refusal))) {
            meters.refused(refusal.code());
        }
    }

    private boolean send(String message) {
        boolean isFirst = !answered.getAndSet(true);
        if (isFirst) {
            connection.unanswered.decrementAndGet();
            connection.send(message);
        }
        return isFirst;
    }
}
