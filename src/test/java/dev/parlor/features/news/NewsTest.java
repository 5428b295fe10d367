package dev.parlor.features.news;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class NewsTest {
    private final TestSite site = TestSite.shared();
    private final Guest ada = site.guest();
    private final Guest bo = site.guest();

    @Test
    void anEndThatBothSawIsNoNews() {
        Match.played(ada, bo);

        assertThat(List.of(newsOf(ada).get("ends"), newsOf(bo).get("ends"))).allMatch(JsonNode::isEmpty);
    }

    @Test
    void aWinClaimedFromAnAbsentPlayerIsToldWithWhatItCost() {
        try (var match = Match.between(ada, bo)) {
            match.play(4, 0);
            match.o().ask(Map.of("type", "leave", "room", match.room()));
            site.skip(Duration.ofSeconds(66));
            match.x().play(match.room(), "claim");

            JsonNode end = newsOf(bo).at("/ends/0");
            assertThat(Stream.of("/kind", "/reason", "/player/id", "/ratingChange")
                            .map(field -> end.at(field).asString()))
                    .containsExactly("lost", "abandoned", ada.id(), "-162");
            assertThat(newsOf(ada).get("ends")).isEmpty();
            assertThat(bo.get("/api/me/export.json")
                            .json()
                            .at("/unreadNews/0/room")
                            .asString())
                    .isEqualTo(match.room());

            bo.post("/api/me/news/read", "room", match.room());
            assertThat(newsOf(bo).get("ends")).isEmpty();
        }
    }

    @Test
    void aDeclinedChallengeIsNewsAndAWithdrawnOneIsNot() {
        String withdrawn = ada.challenge(bo).get("room").asString();
        ada.once(socket -> socket.play(withdrawn, "abort"));
        bo.post("/api/rooms/" + ada.challenge(bo).get("room").asString() + "/decline");

        JsonNode news = newsOf(ada);
        assertThat(news.findValuesAsString("kind")).containsExactly("declined");
        assertThat(newsOf(bo).get("ends")).isEmpty();

        ada.post("/api/me/news/read", "until", news.at("/ends/0/at").asLong() - 1);
        assertThat(newsOf(ada).get("ends")).hasSize(1);
        ada.post("/api/me/news/read", "until", news.get("at").asLong());
        assertThat(newsOf(ada).get("ends")).isEmpty();
        assertThat(ada.post("/api/me/news/read").status()).isEqualTo(400);
    }

    @Test
    void aFriendWhoHasAddedOneBackAndBeatsOnesBestIsNewsUntilItIsRead() {
        Guest oneSided = site.guest();
        ada.befriend(bo);
        bo.befriend(ada);
        ada.befriend(oneSided);
        solve(ada, 8);
        solve(bo, 4);
        solve(oneSided, 0);

        JsonNode news = newsOf(ada);
        assertThat(news.get("bests").findValuesAsString("id")).containsExactly(bo.id());
        assertThat(news.at("/bests/0/value").asLong())
                .isLessThan(news.at("/bests/0/ownValue").asLong());
        assertThat(newsOf(bo).get("bests")).isEmpty();

        ada.post("/api/me/news/read", "until", news.get("at").asLong());
        assertThat(newsOf(ada).get("bests")).isEmpty();
    }

    private void solve(Guest player, int minutesLate) {
        try (Socket socket = player.connect()) {
            JsonNode dealt = socket.create("sliding", "ranked", Map.of("rows", 3));
            site.skip(Duration.ofMinutes(minutesLate));
            Solo.solve(site, socket, dealt.get("room").asString(), dealt.get("view"));
        }
    }

    private static JsonNode newsOf(Guest player) {
        return player.get("/api/me/news").json();
    }
}
