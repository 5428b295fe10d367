package dev.parlor.socket;

import dev.parlor.room.Reaction;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The requests that a client may send, without their {@code id}. */
sealed interface Ask {
    record Create(String game, String mode, Optional<JsonNode> options) implements Ask {}

    record Join(String room) implements Ask {}

    record Watch(String room) implements Ask {}

    record Play(String room, JsonNode command, Optional<String> after) implements Ask {}

    record React(String room, Reaction reaction) implements Ask {}

    record Leave(String room) implements Ask {}

    record Subscribe(String topic) implements Ask {}

    record Unsubscribe(String topic) implements Ask {}

    record Ping() implements Ask {}
}
