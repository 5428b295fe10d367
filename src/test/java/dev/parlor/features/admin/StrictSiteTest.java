package dev.parlor.features.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.engine.Catalog;
import dev.parlor.games.marks.tictactoe.TicTacToe;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A site with its limits on and no admin password, whose host then turns off all that can be. */
class StrictSiteTest {
    private static TestSite site;
    private static Guest veteran;
    private static String storedRoom;

    @BeforeAll
    static void start() {
        site = new TestSite(null);
        veteran = site.guest("Typed before");
        storedRoom = Match.played(veteran, site.guest());
        site.restartWith(
                "--parlor.disabled-games=tictactoe, match3",
                "--parlor.publishing=false",
                "--parlor.free-text-names=false");
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void aGameThatIsOffVanishesAndOpensNoRoomButItsRoomsStayReadable() {
        for (String path : List.of("/", "/leaderboards", "/projector", "/api/leaderboards")) {
            // The script is told every game's name, so that signing out also clears the photo of one that is off.
            assertThat(site.get(path).body().replaceFirst("\"games\":\\[[^]{]*]", ""))
                    .as(path)
                    .contains("sliding")
                    .doesNotContain("/tictactoe", "\"tictactoe\"", "/match3");
        }
        assertThat(site.get("/play/tictactoe", "Accept", "text/html").body()).contains("This game is turned off");
        assertThat(site.get("/play/match3/classic").status()).isEqualTo(404);
        try (Socket socket = veteran.connect()) {
            assertThat(Socket.verdict(socket.create("tictactoe", "local", Map.of())))
                    .isEqualTo("locked");
            assertThat(socket.watch(storedRoom).at("/view/board").asString()).isEqualTo("XXXOO....");
            assertThat(Socket.verdict(socket.create("sliding", "ranked", Map.of("rows", 3))))
                    .isEqualTo("snapshot");
        }
        assertThat(site.get("/r/" + storedRoom).body()).contains("Tic-tac-toe");
        for (String path : List.of("/players/" + veteran.id(), "/leaderboards/tictactoe")) {
            assertThat(site.get(path).body()).as(path).contains("Tic-tac-toe").doesNotContain("href=\"/play/tictactoe");
        }
    }

    @Test
    void onlySuggestedNamesAreTaken() {
        Guest guest = site.guest();
        assertThat(site.post("/api/players", "name", "Rude Otter").text("code")).isEqualTo("free-text-names-off");
        assertThat(guest.send("PATCH", "/api/me", Site.body("name", "Brave Otter!"))
                        .status())
                .isEqualTo(403);
        assertThat(guest.post("/api/me/account", "name", "Rude", "password", "correct horse")
                        .status())
                .isEqualTo(403);

        for (String language : List.of("en", "zh-CN")) {
            String name = site.get("/api/names/suggestion", "Accept-Language", language)
                    .text("name");
            assertThat(guest.send("PATCH", "/api/me", Site.body("name", name)).text("name"))
                    .isEqualTo(name);
        }
    }

    @Test
    void nothingCanBePublishedButLevelsCanBeCheckedAndListed() {
        assertThat(veteran.post("/api/slingshot/levels", "room", storedRoom).text("code"))
                .isEqualTo("publishing-off");
        assertThat(site.get("/api/slingshot/levels").status()).isEqualTo(200);
        assertThat(site.send("POST", "/api/slingshot/levels/check", "{pigs: [{x: 700, y: 560}]}")
                        .status())
                .isEqualTo(200);
    }

    @Test
    void thereIsNoAdminPageWithoutItsPassword() {
        assertThat(site.get("/admin").status()).isEqualTo(404);
        assertThat(site.post("/api/admin/sign-in", "password", "").status()).isEqualTo(404);
    }

    @Test
    void guessingAPasswordIsThrottled() {
        veteran.post("/api/me/account", "name", veteran.name(), "password", "correct horse");

        List<String> codes = IntStream.range(0, 14)
                .mapToObj(guess -> site.post("/api/sign-in", "name", veteran.name(), "password", "guess " + guess)
                        .text("code"))
                .toList();

        assertThat(codes.subList(0, 10)).containsOnly("wrong-password");
        assertThat(codes).contains("rate-limited");
    }

    @Test
    void aMistypedGameStopsTheStartAndNamesTheChoices() {
        assertThatThrownBy(() -> new Catalog(List.of(new TicTacToe()), Set.of("chess")))
                .hasMessageContainingAll("[tictactoe]", "[chess]");
    }
}
