package dev.parlor.players.notices;

import tools.jackson.databind.JsonNode;

/** Something public that a socket can subscribe to, as {@code <name>} or {@code <name>:<argument>}. Each is a bean. */
public interface Topic {
    String name();

    /** What becomes the JSON of its present state. It is asked twice a second, so it must be cheap. It may throw a {@link Problem}. */
    Object read(String argument);

    /** The same state, or a copy without what this player may not see. It is asked for every subscriber, so it must read nothing. */
    default JsonNode shownTo(String playerId, JsonNode state) {
        return state;
    }
}
