package dev.parlor.platform.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.TestSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastedLinkTest {
    private final TestSite site = TestSite.shared();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/",
                ".",
                "...",
                ",",
                "!",
                ";",
                ":",
                ").",
                "/.",
                "'",
                "%22",
                "%3E",
                "**",
                "_",
                "%20",
                "。",
                "”",
                "，快来玩",
                "%E2%80%8E"
            })
    void whatIsStuckToAnInvitationIsDropped(String stuck) {
        assertThat(site.get("/r/1x9KfT3mQa7bZc" + stuck).header("Location")).isEqualTo("/r/1x9KfT3mQa7bZc");
    }

    @Test
    void aSlashIsDroppedAndTheQueryKept() {
        assertThat(site.get("/leaderboards/").header("Location")).isEqualTo("/leaderboards");
        assertThat(site.get("/leaderboards/slingshot-level.3/?period=week").header("Location"))
                .isEqualTo("/leaderboards/slingshot-level.3?period=week");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/",
                "/leaderboards/slingshot-level.3",
                "/api/me/",
                "//parlor.test/",
                "/%2Fparlor.test/",
                "/%5Cparlor.test/"
            })
    void nothingElseIsLedAway(String path) {
        assertThat(site.get(path).header("Location")).isNull();
    }
}
