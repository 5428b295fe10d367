package dev.parlor.features.daily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Guest;
import dev.parlor.support.Postgres;
import dev.parlor.support.RedisServer;
import dev.parlor.support.Socket;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("long")
class TwoServersDailyTest {
    @Test
    void twoServersAskedAtOnceAgreeOnTheDrawAndOnTheFirstAttempt() throws Exception {
        try (var redis = new RedisServer()) {
            var settings = new ArrayList<>(
                    Postgres.settings(Postgres.shared().port, Postgres.shared().newDatabase()));
            settings.addAll(redis.settings());
            try (var first = new TestSite(null, settings.toArray(String[]::new));
                    var second = new TestSite(null, settings.toArray(String[]::new))) {
                List.of(first, second).forEach(site -> site.skip(Duration.ofDays(3)));
                Guest guest = first.guest();
                Socket here = guest.connect();
                Socket there = new Guest(second, guest.id(), guest.name(), guest.token()).connect();
                String room = "";
                for (String game : List.of("slingshot", "sliding", "match3")) {
                    Map<String, String> create = Map.of("type", "create", "game", game, "mode", "daily");
                    String asked = there.send(create);
                    room = here.ask(create).get("room").asString();
                    assertThat(there.answerTo(asked).get("room").asString()).isEqualTo(room);
                }
                JsonNode end = Solo.followHints(there, room);

                Guest account = first.guest();
                String credentials =
                        "{\"name\":\"Early Bird\",\"password\":\"a long enough one\",\"guestProgress\":\"bring\"}";
                account.send("POST", "/api/me/account", credentials);
                assertThat(guest.send("POST", "/api/sign-in", credentials).status())
                        .isEqualTo(200);
                assertThat(account.get("/api/daily").json().get("challenges"))
                        .filteredOn(
                                challenge -> challenge.get("game").asString().equals("match3"))
                        .extracting(challenge -> challenge.at("/attempt/score"))
                        .containsExactly(end.at("/result/score"));
                assertThat(account.get("/api/daily/archive").status()).isEqualTo(200);
            }
        }
    }
}
