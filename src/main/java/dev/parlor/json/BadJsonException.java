package dev.parlor.json;

/** JSON that cannot be read as asked. The message names the field and what was expected of it. */
public final class BadJsonException extends RuntimeException {
    public BadJsonException(String message) {
        super(message, null, false, false);
    }
}
