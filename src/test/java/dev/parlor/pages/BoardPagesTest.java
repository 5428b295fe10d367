package dev.parlor.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.site.Pager;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Slinger;
import dev.parlor.support.TestSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardPagesTest {
    private static final String YOU = "<span class=\"tag\">You</span>";

    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();

    @Test
    void aLevelsBoardNamesTheLevelAndTagsOnlyTheVisitorsOwnRow() {
        var slinger = new Slinger(player);
        String level = slinger.publishLevel();
        slinger.win(level);
        String board = "/leaderboards/slingshot-community." + level;

        assertThat(page(player, board)).contains(" · Easy</h1>", YOU);
        assertThat(page(site.guest(), board + "?around=me&player=" + player.id()))
                .contains("aria-current=\"true\"", "?player=" + player.id() + "&amp;period=day")
                .doesNotContain(YOU);
        assertThat(page(site.guest(), board + "?me=" + player.id())).contains(YOU);
        assertThat(page(player, "/projector?board=slingshot-level.3")).contains("Slingshot: level 3 · Dominoes");
    }

    @Test
    void aPageBeyondTheEndIsTheLastPage() {
        for (int game = 0; game < 11; game++) {
            Match.played(player, site.guest());
        }

        assertThat(page(player, "/players/" + player.id() + "?page=99")).contains("Page 2 of 2", "played-what");
        assertThat(page(site.guest(), "/leaderboards/tictactoe?page=9999"))
                .contains("data-row")
                .doesNotContain("Page 9,999");
    }

    @ParameterizedTest
    @CsvSource({"99, 0, 1", "99, 50, 1", "99, 51, 2", "2, 150, 2"})
    void theNearestPageExists(int asked, int rows, int shown) {
        assertThat(Pager.nearest(asked, rows, 50)).isEqualTo(shown);
    }

    private String page(Guest visitor, String path) {
        return site.get(path, "Cookie", "parlor_token=" + visitor.token()).body();
    }
}
