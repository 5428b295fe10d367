package dev.parlor.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.TestSite;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** With the limits on, as shipped, nothing that one player does has another refused. */
@Tag("long")
class BystandersTest {
    @ParameterizedTest
    @EnumSource
    void noRequestOfABystanderIsRefused(Hog hog) {
        try (var site = new TestSite(null)) {
            var bystanders = new Bystanders(site);

            bystanders.playBeside(hog.prepare(site, site.guest()), 20);

            assertThat(bystanders.shotNanos).hasSize(20);
            assertThat(site.bean(JdbcTemplate.class).queryForObject("SELECT SUM(LENGTH(events)) FROM step", Long.class))
                    .isLessThan(14_000_000);
        }
    }
}
