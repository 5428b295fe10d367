package dev.parlor.rooms.socket;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.RATE_LIMITED;

import dev.parlor.platform.json.BadJsonException;
import dev.parlor.platform.json.Json;
import dev.parlor.platform.json.Vocabulary;
import dev.parlor.platform.limits.Count;
import dev.parlor.platform.limits.Limits;
import dev.parlor.platform.limits.Rate;
import dev.parlor.rooms.opening.Codes;
import dev.parlor.rooms.runtime.Rooms;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Reads a client's message and passes it on, or refuses it. */
@Component
class Protocol {
    private record Pong(String type, String id, Map<String, Integer> versions, long lagMs) {}

    private static final int MAX_ID_LENGTH = 32;
    private static final Vocabulary<ClientMessage> ASKS =
            new Vocabulary<>(ClientMessage.class, List.of(ClientMessage.class));

    private final Rooms rooms;
    private final Subscriptions subscriptions;
    private final Limits limits;

    private final SocketMeters meters;

    Protocol(Rooms rooms, Subscriptions subscriptions, Limits limits, SocketMeters meters) {
        this.subscriptions = subscriptions;
        this.meters = meters;
        this.rooms = rooms;
        this.limits = limits;
    }

    void receive(Connection connection, String text) {
        boolean withinRate = connection.allowance.getAsBoolean();
        JsonNode message;
        SocketRequest request;
        try {
            message = Json.parseObject(text);
            request = new SocketRequest(
                    connection,
                    idOf(message),
                    "play".equals(message.path("type").stringValue("")),
                    meters);
        } catch (BadJsonException e) {
            refuseUnread(connection, String.valueOf(e.getMessage()));
            return;
        }
        try {
            if (!withinRate) {
                request.refuse(RATE_LIMITED.because(Rate.SOCKET_MESSAGES.explanation()));
            } else if (limits.reached(Count.UNANSWERED_REQUESTS, () -> connection.unanswered.get() - 1L)) {
                request.refuse(RATE_LIMITED.because(Count.UNANSWERED_REQUESTS.explanation()));
            } else {
                route(ASKS.read(message, ""), request, connection);
            }
        } catch (BadJsonException e) {
            request.refuse(BAD_REQUEST.because(String.valueOf(e.getMessage())));
        } catch (RuntimeException e) {
            Rooms.refuse(request, e);
        }
    }

    void refuseUnread(Connection connection, String why) {
        meters.refused(BAD_REQUEST);
        connection.send(SocketRequest.refusal(null, BAD_REQUEST.because(why)));
    }

    void closed(Connection connection) {
        connection.closed().forEach(room -> rooms.leave(connection, room));
        subscriptions.endAll(connection);
    }

    private void route(ClientMessage ask, SocketRequest request, Connection connection) {
        if (ask instanceof ClientMessage.Play play) {
            rooms.play(request, play.room(), play.command(), play.after().orElse(null));
        } else if (ask instanceof ClientMessage.React react) {
            rooms.react(request, react.room(), react.reaction());
        } else if (ask instanceof ClientMessage.Leave leave) {
            rooms.leave(request, leave.room());
        } else if (ask instanceof ClientMessage.Subscribe subscribe) {
            subscriptions.subscribe(connection, request, subscribe.topic());
        } else if (ask instanceof ClientMessage.Unsubscribe unsubscribe) {
            subscriptions.unsubscribe(connection, request, unsubscribe.topic());
        } else if (ask instanceof ClientMessage.Ping) {
            request.answer(Json.write(new Pong("pong", request.id(), connection.versions(), connection.lagMs())));
        } else if (limits.reached(Count.ROOMS_ON_SOCKET, () -> connection.roomsBesides(roomOf(ask)))) {
            request.refuse(RATE_LIMITED.because(Count.ROOMS_ON_SOCKET.explanation() + "; leave one first"));
        } else if (ask instanceof ClientMessage.Create create) {
            // Jackson reads a missing node as a null node, not as an empty Optional.
            JsonNode options = create.options().filter(node -> !node.isNull()).orElseGet(Json.MAPPER::createObjectNode);
            rooms.create(request, create.game(), create.mode(), options);
        } else if (ask instanceof ClientMessage.Join join) {
            Codes.read(join.room())
                    .ifPresentOrElse(
                            code -> rooms.joinByCode(request, code, connection.address),
                            () -> rooms.join(request, join.room()));
        } else {
            rooms.watch(request, roomOf(ask));
        }
    }

    private static String roomOf(ClientMessage ask) {
        return ask instanceof ClientMessage.Join join
                ? join.room()
                : ask instanceof ClientMessage.Watch watch ? watch.room() : "";
    }

    private static String idOf(JsonNode message) {
        JsonNode node = message.path("id");
        String id = node.isString() ? node.stringValue() : "";
        // Half a surrogate pair could be neither stored nor sent back.
        if (id.isEmpty()
                || id.codePointCount(0, id.length()) > MAX_ID_LENGTH
                || id.codePoints().anyMatch(unit -> unit == 0 || Character.getType(unit) == Character.SURROGATE)) {
            throw new BadJsonException("id must be a string of 1 to " + MAX_ID_LENGTH + " characters");
        }
        return id;
    }
}
