package dev.parlor.games.slingshot.level;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Why something is no level. The message is English; a page words it in its own language from the arguments. */
public final class LevelFault extends IllegalArgumentException {
    public enum Kind {
        TOO_LARGE,
        BINARY,
        SYNTAX,
        TOO_DEEP,
        GIVEN_TWICE,
        NOT_OBJECT,
        NOT_LIST,
        NOT_NUMBER,
        NOT_WHOLE,
        NOT_PERCENT,
        NOT_FLAG,
        NOT_TEXT,
        NOT_A_CHOICE,
        LONG_NAME,
        TOO_MANY,
        COUNT,
        RANGE,
        STARS,
        NOT_ROUND,
        HEAP;

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public LevelFault saying(String message, Object... values) {
            return new LevelFault(
                    message,
                    Stream.concat(Stream.of(label()), Stream.of(values)).toList());
        }
    }

    private final transient List<Object> arguments;

    private LevelFault(String message, List<Object> arguments) {
        super(message);
        this.arguments = arguments;
    }

    /** The label of its kind, and then the values that its text names. */
    public List<Object> arguments() {
        return arguments;
    }
}
