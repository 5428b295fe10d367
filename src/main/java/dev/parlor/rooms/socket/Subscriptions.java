package dev.parlor.rooms.socket;

import dev.parlor.engine.Refusal;
import dev.parlor.platform.http.Problem;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.players.notices.Topics;
import java.util.Set;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Answers a socket's requests about topics. */
@Component
record Subscriptions(Topics topics, Limits limits) {
    private record Unsubscribed(String type, String id) {}

    void subscribe(Connection connection, SocketRequest request, String topic) {
        Set<String> own = topics.of(connection);
        if (!own.contains(topic) && limits.reached(Count.TOPICS_ON_SOCKET, own::size)) {
            request.refuse(Refusal.Code.RATE_LIMITED.because(Count.TOPICS_ON_SOCKET.explanation()));
            return;
        }
        try {
            topics.subscribe(connection, topic, request.id(), request::answer);
        } catch (Problem problem) {
            boolean isMissing = problem.status() == HttpStatus.NOT_FOUND;
            request.refuse((isMissing ? Refusal.Code.NOT_FOUND : Refusal.Code.BAD_REQUEST).because(problem.detail()));
        }
        // Another thread may have closed it meanwhile.
        if (connection.hasLeft()) {
            endAll(connection);
        }
    }

    void unsubscribe(Connection connection, SocketRequest request, String topic) {
        topics.unsubscribe(connection, topic);
        request.answer(Json.write(new Unsubscribed("unsubscribed", request.id())));
    }

    void endAll(Connection connection) {
        topics.of(connection).forEach(topic -> topics.unsubscribe(connection, topic));
    }
}
