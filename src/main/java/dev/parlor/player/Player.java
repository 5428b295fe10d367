package dev.parlor.player;

import com.fasterxml.jackson.annotation.JsonInclude;

/** A player as anyone may see them. The id is public, and opens nothing. A mark that is false is left out of the JSON. */
public record Player(
        String id,
        String name,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean bot) {
    public boolean isBot() {
        return bot;
    }
}
