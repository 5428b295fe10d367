package dev.parlor.engine.events;

import java.util.Locale;

/** Names commands and events on the wire: {@code SeatFreed} is {@code seat-freed}. */
public final class TypeNames {
    private static final ClassValue<String> NAMES = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            return type.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
        }
    };

    private TypeNames() {}

    public static String of(Class<?> type) {
        return NAMES.get(type);
    }
}
