package dev.parlor.features.profile;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.progress.ProgressChange;
import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.progress.ProgressStore;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Slinger;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.io.File;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ProfileTest {
    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest();
    private final Guest rival = site.guest("<i>Rival</i>");

    @Test
    void everyAchievementHasItsBadgeAndTextsOnTheProfile() {
        String page = player.get("/players/" + player.id()).body();

        assertThat(page).doesNotContain("??");
        assertThat(player.get("/api/me/achievements").json().get("achievements"))
                .extracting(achievement -> achievement.get("name").asString())
                .contains("regular", "fifteen", "architect")
                .allSatisfy(name -> assertThat(page).containsOnlyOnce("<symbol id=\"badge-" + name + "\""));
    }

    @Test
    void aProfileAddsUpGamesRatingsAndMeetings() {
        Match.played(rival, player);
        List<String> wins =
                Stream.generate(() -> Match.played(player, rival)).limit(3).toList();

        JsonNode profile = rival.get("/api/players/" + player.id()).json();

        assertThat(profile.at("/games/0/duels").toString()).isEqualTo("{\"wins\":3,\"draws\":0,\"losses\":1}");
        assertThat(profile.get("headToHead").toString()).isEqualTo("{\"wins\":1,\"draws\":0,\"losses\":3}");
        assertThat(profile.at("/games/0/boards/0/standing"))
                .isEqualTo(player.ownRow("tictactoe", "all").orElseThrow());
        assertThat(profile.at("/games/0/ratings").findValuesAsString("rating"))
                .hasSize(5)
                .startsWith("1500", "1338")
                .endsWith(profile.at("/games/0/boards/0/standing/value").asString());
        assertThat(earned()).containsExactly("first-game", "first-win", "hat-trick", "giant-killer");
        assertThat(site.get("/api/players/" + player.id()).json().has("headToHead"))
                .isFalse();
        JsonNode second = site.get("/api/players/" + player.id() + "/games?offset=1&limit=2")
                .json();
        assertThat(second.get("total").asInt()).isEqualTo(4);
        assertThat(second.findValuesAsString("room")).containsExactly(wins.get(1), wins.get(0));
    }

    @Test
    void soloAndOneScreenGamesAreListedButCalledOffOnesAreNot() {
        String run = new Slinger(player).win(new Slinger(player).publishLevel());
        try (Socket socket = player.connect()) {
            socket.play(socket.open("tictactoe", "friend"), "resign");
            socket.play(socket.open("tictactoe", "local"), "resign");
        }

        JsonNode games =
                site.get("/api/players/" + player.id() + "/games").json().get("games");

        assertThat(games.findValuesAsString("result")).containsExactly("played", "won", "won");
        assertThat(games.at("/1/room").asString()).isEqualTo(run);
        assertThat(games.at("/1/score").asLong()).isPositive();
        assertThat(earned()).containsExactly("first-game", "architect");
    }

    @Test
    void anUnrankedSolveIsListedWithItsTimeAndNoScore() {
        try (Socket socket = player.connect()) {
            String room = socket.create("sliding", "practice", Map.of("rows", 2, "tiles", List.of(0, 2, 1, 3)))
                    .get("room")
                    .asString();
            socket.play(room, Map.of("type", "slide", "cell", 2));
            site.skip(Duration.ofSeconds(5));
            socket.play(room, Map.of("type", "slide", "cell", 3));
        }

        JsonNode game =
                site.get("/api/players/" + player.id() + "/games").json().at("/games/0");

        assertThat(game.get("timeMs").asLong()).isGreaterThanOrEqualTo(5_000);
        assertThat(game.has("score")).isFalse();
    }

    @Test
    void everyAchievementOfLevelsCanBeEarnedWithTheLevelsThatThereAre() {
        ProgressStore store = site.bean(ProgressStore.class);
        site.bean(GroupCommit.class)
                .submit(() -> List.of("match3", "slingshot").forEach(game -> {
                    int levels = requireNonNull(new File("src/main/resources/levels/" + game).list()).length;
                    for (int level = 1; level <= levels; level++) {
                        store.apply(player.id(), game, List.of(new ProgressChange.Raise("stars." + level, 2)));
                    }
                }))
                .join();

        assertThat(earned()).containsExactly("gem-collector", "adventurer", "sharpshooter", "demolisher");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh-CN"})
    void thePagesHaveAllTheirTextsAndKeepNamesAsText(String language) {
        Match.played(rival, player);
        String level = new Slinger(rival).publishLevel();
        new Slinger(rival).win(level);
        var paths = new ArrayList<>(
                List.of("/account", "/account/link", "/players/" + player.id(), "/players/" + rival.id() + "?page=7"));
        for (String board : List.of("slingshot-level.3", "slingshot-community." + level)) {
            paths.addAll(List.of(
                    "/leaderboards/" + board + "?period=week",
                    "/leaderboards/" + board + "?around=me",
                    "/projector?board=" + board));
        }

        for (String path : paths) {
            var page = site.get(path, "Accept-Language", language, "Cookie", "parlor_token=" + rival.token());
            assertThat(page.status()).as(path).isEqualTo(200);
            assertThat(page.body()).as(path).doesNotContainPattern("\\?\\?\\w").doesNotContain("<i>Rival");
        }
    }

    @Test
    void anAvatarIsTheSameEveryTimeAndMostDiffer() {
        assertThat(site.get("/assets/avatars/p0.svg").body())
                .startsWith("<svg")
                .isEqualTo(Avatar.of("p0").svg());
        assertThat(IntStream.range(0, 100).mapToObj(id -> Avatar.of("p" + id)).distinct())
                .hasSizeGreaterThan(95);
    }

    @Test
    void anUnfinishedGameNamesItsOpponentAndItsLastMove() {
        try (var match = Match.between(player, rival)) {
            long movedAt = match.play(4).get("at").asLong();

            JsonNode room = player.get("/api/me/rooms").json().at("/rooms/0");

            assertThat(room.at("/opponent/id").asString()).isEqualTo(rival.id());
            assertThat(room.get("playedAt").asLong()).isEqualTo(movedAt);
        }
    }

    private List<String> earned() {
        return player.get("/api/me/achievements")
                .json()
                .get("achievements")
                .valueStream()
                .filter(achievement -> achievement.get("earned").asBoolean())
                .map(achievement -> achievement.get("name").asString())
                .toList();
    }
}
