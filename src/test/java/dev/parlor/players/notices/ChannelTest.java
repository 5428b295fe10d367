package dev.parlor.players.notices;

import static dev.parlor.support.Socket.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Notices and topics, on sockets that follow no room. */
class ChannelTest {
    private final TestSite site = TestSite.shared();

    @Test
    void aRematchOfferReachesEverySocketOfItsPlayerAndGoesWithItsSender() {
        try (var match = Match.on(site);
                Socket elsewhere = match.oGuest().connect()) {
            match.play(Match.xWins());
            elsewhere.ask(Map.of("type", "ping"));

            match.x().play(match.room(), "rematch");

            JsonNode notice = elsewhere.notice("rematch");
            assertThat(notice.get("room").asString()).isEqualTo(match.room());
            assertThat(notice.at("/player/id").asString())
                    .isEqualTo(match.xGuest().id());
            assertThat(match.o().notice("rematch")).isEqualTo(notice);
            assertThat(standing(match.oGuest())).containsExactly(notice);
            assertThat(standing(match.xGuest())).isEmpty();

            match.x().close();

            assertThat(elsewhere
                            .take(message -> verdict(message).equals("notice-withdrawn"))
                            .get("notice"))
                    .isEqualTo(notice.get("id"));
            assertThat(standing(match.oGuest())).isEmpty();
        }
    }

    @Test
    void aNoticeWhoseTransactionFailsIsNeitherKeptNorSent() {
        Guest player = site.guest();
        GroupCommit commits = site.bean(GroupCommit.class);
        Consumer<String> send =
                kind -> site.bean(Notices.class).send(player.id(), kind, "subject", Map.of(), Duration.ofDays(9_999));
        try (Socket socket = player.connect()) {
            socket.ask(Map.of("type", "ping"));
            assertThat(commits.submit(() -> {
                        send.accept("lost");
                        throw new IllegalStateException();
                    }))
                    .failsWithin(Site.PATIENCE);
            commits.submit(() -> send.accept("kept")).join();

            JsonNode first = socket.take(message -> message.has("notice")).get("notice");
            assertThat(first.get("kind").asString()).isEqualTo("kept");
            assertThat(standing(player)).containsExactly(first);
        }
    }

    @Test
    void aSubscriberGetsABoardsRevisionAndThenEachChange() {
        String topic = "leaderboard:tictactoe:all";
        try (Socket socket = site.guest().connect()) {
            JsonNode first =
                    socket.ask(Map.of("type", "subscribe", "topic", topic)).get("state");

            Match.played(site.guest(), site.guest());

            JsonNode now = site.get("/api/leaderboards/tictactoe/revision").json();
            assertThat(now).isNotEqualTo(first);
            assertThat(socket.take(message -> message.path("state").equals(now))
                            .get("topic")
                            .asString())
                    .isEqualTo(topic);
            assertThat(verdict(socket.ask(Map.of("type", "unsubscribe", "topic", topic))))
                    .isEqualTo("unsubscribed");
        }
    }

    @Test
    void theLobbyTellsOfAPlayerWhoWaits() {
        Guest waiting = site.guest();
        try (Socket home = site.guest().connect();
                Socket searching = waiting.connect()) {
            assertThat(home.ask(Map.of("type", "subscribe", "topic", "lobby"))
                            .at("/state/online")
                            .isNumber())
                    .isTrue();

            searching.create("ultimate", "quick", Map.of("clock", "10+5"));

            assertThat(home.take(message ->
                                    message.at("/state/waiting").toString().contains(waiting.id()))
                            .has("id"))
                    .isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"weather, not-found", "leaderboard:chess:all, not-found", "leaderboard:tictactoe:year, bad-request"})
    void aTopicThatIsNoneIsRefused(String topic, String code) {
        try (Socket socket = site.guest().connect()) {
            assertThat(verdict(socket.ask(Map.of("type", "subscribe", "topic", topic))))
                    .isEqualTo(code);
        }
    }

    private static JsonNode standing(Guest player) {
        return player.get("/api/me/notices").json().get("notices");
    }
}
