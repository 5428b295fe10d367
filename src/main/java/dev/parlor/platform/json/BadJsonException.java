package dev.parlor.platform.json;

import java.util.List;

/** JSON that cannot be read as asked. The message names the field and what was expected of it. */
public final class BadJsonException extends RuntimeException {
    private final transient List<Object> arguments;

    public BadJsonException(String message) {
        this(message, List.of());
    }

    /** The arguments let a page say in its own language what the message says in English. */
    public BadJsonException(String message, List<Object> arguments) {
        super(message, null, false, false);
        this.arguments = arguments;
    }

    public List<Object> arguments() {
        return arguments;
    }
}
