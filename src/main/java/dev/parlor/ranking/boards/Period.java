package dev.parlor.ranking.boards;

import dev.parlor.platform.http.Problem;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The stretch of time that a board ranks. Weeks begin on Monday. */
public enum Period {
    ALL,
    MONTH,
    WEEK,
    DAY;

    public static final List<Period> EVERY = List.of(values());

    /** Those in which both moments fall. */
    public static List<Period> sharedBy(long one, long other, ZoneId zone) {
        return EVERY.stream()
                .filter(period -> period.firstDay(one, zone).equals(period.firstDay(other, zone)))
                .toList();
    }

    public static Period named(String name) {
        return Arrays.stream(values())
                .filter(period -> period.label().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> Problem.badRequest("period must be all, month, week or day"));
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Names the period that this moment falls in. */
    public String span(long at, ZoneId zone) {
        return this == ALL ? label() : label() + ":" + firstDay(at, zone);
    }

    public long start(long at, ZoneId zone) {
        return firstDay(at, zone).atStartOfDay(zone).toInstant().toEpochMilli();
    }

    Optional<ZonedDateTime> end(long at, ZoneId zone) {
        LocalDate first = firstDay(at, zone);
        return switch (this) {
            case ALL -> Optional.empty();
            case MONTH -> Optional.of(first.plusMonths(1).atStartOfDay(zone));
            case WEEK -> Optional.of(first.plusWeeks(1).atStartOfDay(zone));
            case DAY -> Optional.of(first.plusDays(1).atStartOfDay(zone));
        };
    }

    private LocalDate firstDay(long at, ZoneId zone) {
        LocalDate day = LocalDate.ofInstant(Instant.ofEpochMilli(at), zone);
        return switch (this) {
            case ALL -> LocalDate.EPOCH;
            case MONTH -> day.withDayOfMonth(1);
            case WEEK -> day.with(DayOfWeek.MONDAY);
            case DAY -> day;
        };
    }
}
