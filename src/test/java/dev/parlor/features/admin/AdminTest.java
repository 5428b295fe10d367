package dev.parlor.features.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.support.Admin;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Slinger;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.net.URI;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.JsonNode;

class AdminTest {
    private final TestSite site = TestSite.shared();
    private final Admin admin = Admin.of(site);
    private final Guest player = site.guest("<i>" + Socket.newId());
    private final Guest other = site.guest();

    @Test
    void everyAdminRouteIsShutToPlayersAndToAHostWhoHasSignedOut() {
        admin.act("sign-out");
        var routes = new ArrayList<String>();
        site.bean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .keySet()
                .forEach(route -> {
                    String path = route.getPatternValues()
                            .iterator()
                            .next()
                            .replaceAll("\\{action:(\\w+).*}", "$1")
                            .replaceAll("\\{\\w+}", player.id());
                    if (path.startsWith("/api/admin/") && !path.endsWith("/sign-in")) {
                        String method = route.getMethodsCondition()
                                .getMethods()
                                .iterator()
                                .next()
                                .name();
                        assertThat(player.send(method, path, "").text("code"))
                                .as(path)
                                .isEqualTo("not-admin");
                        assertThat(site.send(method, path, "", "Cookie", admin.cookie())
                                        .text("code"))
                                .as(path)
                                .isEqualTo("not-admin");
                        routes.add(path);
                    }
                });

        assertThat(routes).hasSizeGreaterThanOrEqualTo(10);
        assertThat(admin.get("/admin?tab=players").body())
                .contains("Admin password")
                .doesNotContain(other.id());
        assertThat(site.post("/api/admin/sign-in", "password", "open").text("code"))
                .isEqualTo("wrong-password");
    }

    @Test
    void theHostsCookieExpiresAndDoesNothingFromAnotherSite() {
        String ban = "/api/admin/players/" + player.id() + "/ban";
        assertThat(site.send("POST", ban, "", "Cookie", admin.cookie(), "Origin", "https://elsewhere.example")
                        .text("code"))
                .isEqualTo("forbidden");
        site.skip(Duration.ofHours(12));
        assertThat(site.send("POST", ban, "", "Cookie", admin.cookie()).text("code"))
                .isEqualTo("not-admin");
    }

    @Test
    void aBanShutsAPlayerOutAndLiftingItGivesTheirPlacesBack() {
        Match.played(player, other);
        JsonNode before = player.ownRow("tictactoe", "all").orElseThrow();
        try (var open = Match.between(site.guest(), player)) {
            admin.act("players/" + player.id() + "/ban");

            assertThat(open.o().closeCode()).isEqualTo(1008);
            assertThat(open.x().event("finished").get("winner").asInt()).isZero();
        }
        assertThat(player.ownRow("tictactoe", "all")).isEmpty();
        assertThat(player.send("PATCH", "/api/me", Site.body("name", "Back")).text("code"))
                .isEqualTo("banned");
        assertThatThrownBy(player::connect).hasCauseInstanceOf(WebSocketHandshakeException.class);
        assertThat(player.get("/api/me/export.json").status()).isEqualTo(200);

        admin.act("players/" + player.id() + "/unban");

        JsonNode after = player.ownRow("tictactoe", "all").orElseThrow();
        assertThat(List.of(after.get("wins").asInt(), after.get("losses").asInt()))
                .containsOnly(1);
        assertThat(after.get("value").asInt()).isLessThan(before.get("value").asInt());
        player.connect().close();
    }

    @Test
    void aStruckGameLeavesTheBoardsAndItsWinnersRating() {
        Guest third = site.guest();
        Match.played(player, other);
        int rating =
                player.ownRow("tictactoe", "all").orElseThrow().get("value").asInt();
        String room = Match.played(player, third);

        assertThat(admin.act("strike", "room", site.url("/r/" + room + "#x")).status())
                .isEqualTo(200);

        JsonNode row = player.ownRow("tictactoe", "all").orElseThrow();
        assertThat(List.of(row.get("value").asInt(), row.get("wins").asInt())).containsExactly(rating, 1);
        assertThat(third.ownRow("tictactoe", "all")).isEmpty();
        assertThat(site.get("/api/rooms/" + room + "/results").text("unranked")).isEqualTo("struck");
        assertThat(admin.act("strike", "room", room).text("code")).isEqualTo("no-result");
    }

    @Test
    void aReportWaitsForTheHostAndARenameClosesItAndIsLogged() {
        Match.played(player, other);
        String revision = site.get("/api/leaderboards/tictactoe/revision").body();
        for (String note : List.of("first note", "<b>second\nnote")) {
            assertThat(other.post(
                                    "/api/me/reports",
                                    "kind",
                                    "player",
                                    "id",
                                    player.id(),
                                    "reason",
                                    "offensive",
                                    "note",
                                    note)
                            .status())
                    .isEqualTo(201);
        }
        assertThat(admin.get("/admin?tab=reports").body())
                .contains(player.id(), "&lt;b&gt;second note")
                .doesNotContain("first note", player.name());

        admin.act("players/" + player.id() + "/rename", "name", "Polite");

        assertThat(player.get("/api/me").text("name")).isEqualTo("Polite");
        assertThat(site.get("/api/leaderboards/tictactoe/revision").body()).isNotEqualTo(revision);
        assertThat(admin.get("/admin?tab=reports").body()).doesNotContain(player.id());
        assertThat(admin.get("/admin?tab=log").body())
                .contains("&lt;i&gt;" + player.name().substring(3) + " → Polite");
    }

    @Test
    void aReportNeedsASubjectAReasonAndAShortNote() {
        String reports = "/api/me/reports";
        assertThat(other.post(reports, "kind", "level", "id", "nothing", "reason", "other")
                        .status())
                .isEqualTo(404);
        assertThat(other.post(reports, "kind", "player", "id", player.id(), "reason", "dislike")
                        .text("detail"))
                .contains("reason must be one of");
        assertThat(other.post(reports, "kind", "player", "id", player.id(), "reason", "other", "note", "x".repeat(301))
                        .text("detail"))
                .contains("300");
    }

    @Test
    void aHiddenLevelIsGoneFromTheListItsBoardAndNewRoomsUntilShownAgain() {
        String level = new Slinger(player).publishLevel();
        String room = new Slinger(other).win(level);
        other.post("/api/me/reports", "kind", "level", "id", level, "reason", "offensive");
        assertThat(admin.get("/admin?tab=reports").body()).contains(level);

        admin.act("levels/" + level + "/hide");

        assertThat(admin.get("/admin?tab=reports").body()).doesNotContain(level);
        assertThat(site.get("/api/slingshot/levels").body()).doesNotContain(level);
        assertThat(site.get("/api/leaderboards/slingshot-community." + level).status())
                .isEqualTo(404);
        assertThat(site.get("/api/rooms/" + room).status()).isEqualTo(200);
        try (Socket socket = other.connect()) {
            assertThat(Socket.verdict(socket.create("slingshot", "community", Map.of("level", level))))
                    .isEqualTo("not-found");
        }
        admin.act("levels/" + level + "/show");
        assertThat(other.ownRow("slingshot-community." + level, "all")).isPresent();
    }

    @Test
    void aHiddenLevelCannotBePublishedAgainFromItsRoom() {
        String proof = new Slinger(player).proveLevel();
        admin.act(
                "levels/" + player.post("/api/slingshot/levels", "room", proof).text("id") + "/hide");

        var again = player.post("/api/slingshot/levels", "room", proof);

        assertThat(again.status()).isEqualTo(403);
        assertThat(again.text("detail")).contains("hidden");
    }

    @Test
    void theHostLetsALockedOutAccountOrGuestBackIn() {
        player.post("/api/me/account", "name", player.name(), "password", "forgotten one");

        String code = admin.act("players/" + player.id() + "/recovery-code").text("recoveryCode");
        String link = admin.act("players/" + other.id() + "/sign-in-link").text("link");

        assertThat(site.post(
                                "/api/sign-in/recovery",
                                "name",
                                player.name(),
                                "recoveryCode",
                                code,
                                "newPassword",
                                "a fresh one")
                        .text("id"))
                .isEqualTo(player.id());
        assertThat(site.post("/api/sign-in/link", "code", URI.create(link).getFragment())
                        .text("id"))
                .isEqualTo(other.id());
        assertThat(admin.act("players/" + other.id() + "/recovery-code").text("code"))
                .isEqualTo("not-an-account");
        assertThat(admin.get("/admin?tab=log").body())
                .contains("Issued a recovery code")
                .doesNotContain(code);
    }

    @Test
    void aBoardIsExportedInItsOrder() {
        String level = new Slinger(player).publishLevel();
        var rooms = Stream.of(site.guest("=1+1"), site.guest("李雷"))
                .map(guest -> new Slinger(guest).win(level))
                .toList();

        List<String> lines = admin.get("/api/admin/leaderboards/slingshot-community." + level + "/export.csv")
                .body()
                .lines()
                .toList();

        assertThat(lines).hasSize(3);
        assertThat(lines.get(1)).startsWith("1,\"'=1+1\",").endsWith(rooms.get(0) + "\"");
        assertThat(lines.get(2)).startsWith("2,\"李雷\",");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh-CN"})
    void everyTabHasAllItsTexts(String language) {
        Match.played(player, other);
        new Slinger(player).publishLevel();
        admin.act("leaderboards/tictactoe/recount");
        for (String query : List.of(
                "tab=reports",
                "tab=players",
                "tab=players&q=%25",
                "tab=levels&q=EAS",
                "tab=boards",
                "tab=log",
                "player=" + player.id())) {
            var page = site.get("/admin?" + query, "Cookie", admin.cookie(), "Accept-Language", language);
            assertThat(page.status()).as(query).isEqualTo(200);
            assertThat(page.body()).as(query).doesNotContainPattern("\\?\\?\\w").doesNotContain(player.name());
        }
        assertThat(admin.get("/admin?tab=players&q=%3CI%3E" + player.name().substring(3))
                        .body())
                .contains(player.id());
    }
}
