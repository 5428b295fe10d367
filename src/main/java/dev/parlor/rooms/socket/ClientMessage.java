package dev.parlor.rooms.socket;

import dev.parlor.rooms.rules.Reaction;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The requests that a client may send, without their {@code id}. */
sealed interface ClientMessage {
    record Create(String game, String mode, Optional<JsonNode> options) implements ClientMessage {}

    record Join(String room) implements ClientMessage {}

    record Watch(String room) implements ClientMessage {}

    record Play(String room, JsonNode command, Optional<String> after) implements ClientMessage {}

    record React(String room, Reaction reaction) implements ClientMessage {}

    record Leave(String room) implements ClientMessage {}

    record Subscribe(String topic) implements ClientMessage {}

    record Unsubscribe(String topic) implements ClientMessage {}

    record Ping() implements ClientMessage {}
}
