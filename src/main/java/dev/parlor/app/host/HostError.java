package dev.parlor.app.host;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.core.NestedExceptionUtils;

/** A failure that the host can mend, and so gets one line and no stack trace. */
public final class HostError extends RuntimeException {
    /** A setting is checked where it is used, with a message that begins with its name. */
    private static final Pattern NAMES_A_SETTING = Pattern.compile("(?s)(parlor\\.|spring\\.|the cluster profile ).*");

    private static final Pattern PASSWORD_IN_URL = Pattern.compile("(?i)(?<=//)\\S*(?=@)|(?<=password=)[^&\\s]+");

    HostError(String message) {
        super(message, null, false, false);
    }

    /** What to print of any failure: one line if its cause is known, and else its stack trace. */
    public static String describe(Throwable failure) {
        String text = explanation(failure)
                .map(line -> "Parlor: " + line.replaceAll("\\s+", " "))
                .orElseGet(() -> stackTrace(failure));
        return PASSWORD_IN_URL.matcher(text).replaceAll("***");
    }

    static HostError portInUse(int port) {
        return new HostError(
                "port " + port + " is in use; stop what listens there, or choose another with --server.port");
    }

    /** The innermost cause, which is the one that says what happened. */
    static String causeOf(Throwable failure) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
        return cause instanceof IOException || cause.getMessage() == null
                ? cause.getClass().getSimpleName() + " " + Objects.requireNonNullElse(cause.getMessage(), "")
                : cause.getMessage();
    }

    private static Optional<String> explanation(Throwable failure) {
        Optional<String> general = Optional.empty();
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            String message = String.valueOf(cause.getMessage());
            if (cause instanceof HostError
                    || (cause instanceof IllegalArgumentException
                            && NAMES_A_SETTING.matcher(message).matches())) {
                return Optional.of(message);
            } else if (cause instanceof PortInUseException taken) {
                return explanation(portInUse(taken.getPort()));
            } else if (cause instanceof FlywayValidateException) {
                return Optional.of("the database was made by another build of Parlor. " + message);
            } else if (cause instanceof BindException unread) {
                ConfigurationProperty given = unread.getProperty();
                String value = given == null ? "what it is" : "\"" + given.getValue() + "\"";
                general = Optional.of(unread.getName() + " cannot be " + value + ": " + causeOf(unread));
            }
        }
        return general;
    }

    private static String stackTrace(Throwable failure) {
        var text = new StringWriter();
        failure.printStackTrace(new PrintWriter(text));
        return text.toString();
    }
}
