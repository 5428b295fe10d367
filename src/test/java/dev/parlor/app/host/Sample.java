package dev.parlor.app.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.platform.json.Json;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Site;
import dev.parlor.support.Socket;
import java.util.Map;

/** A little of everything on a site, to look for on its copy. */
record Sample(Guest owner, String finished, String unfinished, String board, String steps) {
    static final String ADMIN_PASSWORD = "open-sesame-4711";
    static final String PASSWORD = "correct horse 0815";
    private static final String BOARD = "/api/leaderboards/tictactoe";

    static Sample on(Site site) {
        Guest owner = site.guest("小明 O'Neil 🎲");
        assertThat(owner.send("POST", "/api/me/account", Json.write(Map.of("name", owner.name(), "password", PASSWORD)))
                        .status())
                .isEqualTo(201);
        try (var won = Match.between(owner, site.guest());
                var begun = Match.between(owner, site.guest())) {
            won.play(Match.xWins());
            begun.play(4, 0);
            signInAsAdmin(site);
            return new Sample(
                    owner,
                    won.room(),
                    begun.room(),
                    site.get(BOARD).body(),
                    site.get("/api/rooms/" + won.room() + "/steps").body());
        }
    }

    /** It adds a line to the admin log, whose ids are an identity column. */
    static Site.Answer signInAsAdmin(Site site) {
        Site.Answer answer = site.send("POST", "/api/admin/sign-in", Json.write(Map.of("password", ADMIN_PASSWORD)));
        assertThat(answer.status()).isEqualTo(200);
        return answer;
    }

    void assertIsOn(Site copy) {
        assertThat(copy.get(BOARD).json().get("entries"))
                .isEqualTo(Json.MAPPER.readTree(board).get("entries"))
                .hasSize(2);
        assertThat(copy.get("/api/rooms/" + finished + "/steps").body()).isEqualTo(steps);
        assertThat(copy.send("POST", "/api/sign-in", Json.write(Map.of("name", owner.name(), "password", PASSWORD)))
                        .json()
                        .path("id")
                        .asString())
                .isEqualTo(owner.id());
        try (Socket socket = owner.at(copy).connect()) {
            assertThat(Socket.verdict(socket.play(unfinished, Match.place(8)))).isEqualTo("step");
        }
        signInAsAdmin(copy);
    }
}
