package dev.parlor.features.daily;

import dev.parlor.platform.json.BadJsonException;
import dev.parlor.platform.settings.Settings;
import java.time.Clock;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The site's days, by its time zone. */
@Component
public record Calendar(Clock clock, Settings settings) {
    public LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), settings.timeZone());
    }

    /** Epoch milliseconds. */
    public long endOf(LocalDate day) {
        return day.plusDays(1).atStartOfDay(settings.timeZone()).toInstant().toEpochMilli();
    }

    /** Reads a day that a client sent. The field names it in the error. */
    static LocalDate read(String text, String field) {
        return parse(text)
                .orElseThrow(
                        () -> new BadJsonException(field + " must be a day such as 2026-01-31", List.of("not-a-day")));
    }

    static Optional<LocalDate> parse(String text) {
        try {
            return Optional.of(text)
                    .filter(day -> day.length() == "2026-01-31".length())
                    .map(LocalDate::parse);
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
