package dev.parlor.features.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.storage.GroupCommit;
import dev.parlor.players.identity.Digests;
import dev.parlor.players.notices.Notices;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Slinger;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class OwnDataTest {
    private final TestSite site = TestSite.shared();
    private final Guest player = site.guest("Leaver " + Socket.newId());

    @Test
    void theExportHasEveryKindOfDataAndNoSecret() {
        player.post("/api/me/account", "name", player.name(), "password", "correct horse");
        String duel = Match.played(player, site.guest());
        String run = new Slinger(player).win(new Slinger(player).publishLevel());

        var export = player.get("/api/me/export.json");

        JsonNode data = export.json();
        assertThat(export.header("Content-Disposition")).startsWith("attachment");
        assertThat(data.at("/profile/name").asString()).isEqualTo(player.name());
        assertThat(data.at("/duels/0/room").asString()).isEqualTo(duel);
        assertThat(data.at("/duels/0/ratingAfter").asInt()).isEqualTo(1662);
        assertThat(data.at("/runs/0/room").asString()).isEqualTo(run);
        assertThat(data.at("/levels/0/design/pigs/0/x").asInt()).isEqualTo(360);
        assertThat(List.of(data.get("rooms").size(), data.get("results").size()))
                .containsOnly(3);
        assertThat(export.body()).doesNotContain(player.token(), Digests.sha256(player.token()), "bcrypt", "seed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            王小明         | "王小明"
            =SUM(A1:A9)   | "'=SUM(A1:A9)"
            @cmd          | "'@cmd"
            -Max-         | "'-Max-"
            007           | "'007"
            1/2           | "'1/2"
            Al "Ace", Jr. | "Al ""Ace"", Jr."
            """)
    void aNameStaysTextInASpreadsheet(String name, String cell) {
        String room = Match.played(site.guest(name), player);

        var csv = player.get("/api/me/results.csv");

        assertThat(csv.header("Content-Type")).isEqualTo("text/csv;charset=UTF-8");
        assertThat(csv.body())
                .startsWith("\uFEFF\"finished (UTC)\",")
                .containsPattern("\r\n\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d,\"tictactoe\"")
                .endsWith("\"friend\"," + cell + ",\"lost\",,,1500,1338,false,\"" + room + "\"\r\n");
    }

    @Test
    void aDeletedPlayerLeavesTheBoardsAndTheOpponentsGamesStayWhole() {
        player.post("/api/me/account", "name", player.name(), "password", "correct horse");
        Guest opponent = site.guest();
        String finished = Match.played(player, opponent);
        String level = new Slinger(player).publishLevel();
        new Slinger(player).win(level);
        try (var open = Match.between(player, opponent)) {
            open.play(4, 0);
            assertThat(player.send("DELETE", "/api/me", Site.body("password", "wrong"))
                            .status())
                    .isEqualTo(403);

            assertThat(player.send("DELETE", "/api/me", Site.body("password", "correct horse"))
                            .status())
                    .isEqualTo(200);

            assertThat(open.o().event("finished").toString()).contains("\"winner\":1", "resigned");
            assertThat(open.x().closeCode()).isEqualTo(1008);
        }
        assertThat(player.get("/api/me").status()).isEqualTo(401);
        assertThat(site.get("/api/players/" + player.id()).status()).isEqualTo(404);
        for (String board : List.of("tictactoe", "tictactoe?period=day", "slingshot-community." + level)) {
            assertThat(site.get("/api/leaderboards/" + board + (board.contains("?") ? "&" : "?") + "limit=1000")
                            .body())
                    .contains("entries")
                    .doesNotContain(player.id());
        }
        assertThat(site.get("/api/rooms/" + finished).json().at("/players/0").toString())
                .contains("\"name\":\"deleted player\",\"deleted\":true");
        assertThat(site.get("/api/rooms/" + finished + "/results")
                        .json()
                        .at("/seats/1/standing/losses")
                        .asInt())
                .isOne();
        assertThat(opponent.get("/players/" + opponent.id()).body())
                .contains("Deleted player", "/r/" + finished)
                .doesNotContain(player.name());
        assertThat(site.post("/api/players", "name", player.name()).status()).isEqualTo(201);
    }

    @Test
    void aDeletedPlayersNoticesAndSummaryGoAndNobodyElses() {
        Guest other = site.guest();
        JdbcClient jdbc = site.bean(JdbcClient.class);
        site.bean(GroupCommit.class)
                .submit(() -> {
                    for (Guest guest : List.of(player, other)) {
                        site.bean(Notices.class)
                                .send(guest.id(), "greeting", "nothing", Map.of(), Duration.ofDays(365));
                        jdbc.sql("INSERT INTO summary (player_id, subject, body) VALUES (?, 'career', '{}')")
                                .param(guest.id())
                                .update();
                    }
                })
                .join();

        player.send("DELETE", "/api/me", "");

        for (String table : List.of("notice", "summary")) {
            assertThat(jdbc.sql("SELECT player_id FROM " + table + " WHERE player_id IN (?, ?)")
                            .params(player.id(), other.id())
                            .query(String.class)
                            .list())
                    .containsExactly(other.id());
        }
    }
}
