package dev.parlor.engine;

import java.util.List;
import java.util.stream.Stream;

/**
 * Why a request changed nothing. The message is for programmers; pages pick their text by the cause, or else by the code.
 *
 * @param arguments the name of the cause and then the values that its text names, or nothing
 */
public record Refusal(Code code, String message, List<Object> arguments) implements Decision {
    public enum Code {
        BAD_REQUEST,
        NOT_FOUND,
        ROOM_FULL,
        NOT_SEATED,
        NOT_YOUR_TURN,
        ILLEGAL_MOVE,
        GAME_OVER,
        STALE,
        LOCKED,
        RATE_LIMITED,
        UNAVAILABLE,
        INTERNAL;

        public Refusal because(String message) {
            return new Refusal(this, message, List.of());
        }
    }

    /** A page words it with the text {@code <game>.fault.<cause>}, or else {@code fault.<cause>}. */
    public Refusal withCause(String cause, Object... values) {
        return new Refusal(
                code,
                message,
                Stream.concat(Stream.of(cause), Stream.of(values)).toList());
    }
}
