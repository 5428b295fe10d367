package dev.parlor.engine;

/** Why a request changed nothing. The message is for programmers; pages pick their text by the code. */
public record Refusal(Code code, String message) implements Decision {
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
        UNAVAILABLE;

        public Refusal because(String message) {
            return new Refusal(this, message);
        }
    }
}
