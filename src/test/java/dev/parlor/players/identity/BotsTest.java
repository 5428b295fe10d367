package dev.parlor.players.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.TestSite;
import java.util.List;
import org.junit.jupiter.api.Test;

class BotsTest {
    private final TestSite site = TestSite.shared();

    @Test
    void aBotIsMarkedWhereverItIsShownAndNobodyElseIs() {
        Guest bot = site.bot();
        Guest human = site.guest();
        try (var match = Match.between(bot, human)) {
            assertThat(bot.get("/api/me").json().path("bot").asBoolean()).isTrue();
            assertThat(match.snapshot().at("/players/0/bot").asBoolean()).isTrue();
            assertThat(match.snapshot().at("/players/1").propertyNames()).containsExactly("id", "name");
        }
    }

    @Test
    void aRoomWithABotReachesNoLeaderboard() {
        Guest bot = site.bot();
        Guest human = site.guest();
        try (var match = Match.between(human, bot)) {
            match.play(Match.xWins());

            assertThat(site.get("/api/rooms/" + match.room() + "/results").body())
                    .isEqualTo("{\"unranked\":\"bot\",\"seats\":[]}");
        }
        for (Guest player : List.of(bot, human)) {
            assertThat(player.get("/api/leaderboards/tictactoe?around=me").body())
                    .doesNotContain(player.id());
        }
    }

    @Test
    void theMarkMustBeTrueOrFalse() {
        assertThat(site.send("POST", "/api/players", "{\"bot\":\"yes\"}").body())
                .contains("bot must be true or false");
        assertThat(site.send("POST", "/api/players", "{\"bot\":true}").json().propertyNames())
                .containsExactly("id", "name", "bot", "token");
    }
}
