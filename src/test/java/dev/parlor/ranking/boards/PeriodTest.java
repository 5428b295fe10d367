package dev.parlor.ranking.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeriodTest {
    @ParameterizedTest
    @CsvSource({
        "DAY,   2026-12-31T16:30:00Z, Asia/Shanghai, 2027-01-01T16:00:00Z",
        "MONTH, 2026-12-31T15:59:59Z, Asia/Shanghai, 2026-12-31T16:00:00Z",
        "WEEK,  2026-12-27T23:59:59Z, UTC,           2026-12-28T00:00:00Z",
        "WEEK,  2026-12-28T00:00:00Z, UTC,           2027-01-04T00:00:00Z",
        "DAY,   2026-03-28T23:00:00Z, Europe/Berlin, 2026-03-29T22:00:00Z"
    })
    void aPeriodEndsAtMidnightInTheSitesZone(Period period, Instant now, ZoneId zone, Instant reset) {
        assertThat(period.end(now.toEpochMilli(), zone).orElseThrow().toInstant())
                .isEqualTo(reset);
        assertThat(period.span(reset.toEpochMilli() - 1, zone))
                .isEqualTo(period.span(now.toEpochMilli(), zone))
                .isNotEqualTo(period.span(reset.toEpochMilli(), zone));
    }
}
