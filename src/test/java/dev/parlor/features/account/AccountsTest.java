package dev.parlor.features.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.support.Admin;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Match3Player;
import dev.parlor.support.Site;
import dev.parlor.support.Slinger;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AccountsTest {
    private static final String PASSWORD = "correct horse";

    private final TestSite site = TestSite.shared();
    private final String name = "Éva " + Socket.newId();
    private final Guest owner = site.guest();

    @Test
    void aGuestBecomesAnAccountWithTheirHistoryAndSignsInElsewhere() {
        Match.played(owner, site.guest());
        var opened = open();

        var signedIn = site.post("/api/sign-in", "name", " " + name.toUpperCase(Locale.ROOT), "password", PASSWORD);

        assertThat(opened.status()).isEqualTo(201);
        assertThat(opened.text("recoveryCode")).matches("([0-9A-Z]{5}-){3}[0-9A-Z]{5}");
        assertThat(signedIn.header("Set-Cookie")).isNull();
        JsonNode row = device(signedIn).ownRow("tictactoe", "all").orElseThrow();
        assertThat(row.get("player").toString())
                .isEqualTo("{\"id\":\"%s\",\"name\":\"%s\",\"account\":true}".formatted(owner.id(), name));
        assertThat(open().text("code")).isEqualTo("already-account");
    }

    @Test
    void aBannedAccountSignsInToReachItsDataAndNothingElse() {
        open();
        Admin.of(site).act("players/" + owner.id() + "/ban");

        Guest device = device(site.post("/api/sign-in", "name", name, "password", PASSWORD));

        assertThat(device.get("/api/me").json().get("banned").asBoolean()).isTrue();
        assertThat(device.get("/api/me/export.json").body()).contains(owner.id());
        assertThat(device.post("/api/me/sign-in-link").text("code")).isEqualTo("banned");
        assertThat(site.post("/api/sign-in", "name", name, "password", PASSWORD, "guestProgress", "bring")
                        .text("code"))
                .isEqualTo("banned");
        assertThat(device.send("DELETE", "/api/me", Site.body("password", PASSWORD))
                        .status())
                .isEqualTo(200);
    }

    @Test
    void nobodyElseCanHaveOrKeepAnAccountsName() {
        Guest namesake = site.guest(name.toLowerCase(Locale.ROOT));
        open();

        assertThat(namesake.get("/api/me").text("name")).matches(name.toLowerCase(Locale.ROOT) + " \\d{4}");
        for (String alike : List.of(
                name, name.toUpperCase(Locale.ROOT), name.replace("É", "E\u0301"), name.replace("va", "ｖ\u200Dａ"))) {
            assertThat(site.post("/api/players", "name", alike).text("code")).isEqualTo("name-taken");
            assertThat(namesake.send("PATCH", "/api/me", Site.body("name", alike))
                            .text("code"))
                    .isEqualTo("name-taken");
        }
        assertThat(namesake.post("/api/me/account", "name", name, "password", PASSWORD)
                        .status())
                .isEqualTo(409);
    }

    @Test
    void aRenamedAccountSignsInByItsNewNameAndFreesTheOld() {
        open();
        owner.send("PATCH", "/api/me", Site.body("name", "New " + name));

        assertThat(signIn(PASSWORD).text("code")).isEqualTo("unknown-account");
        assertThat(site.post("/api/sign-in", "name", "new " + name, "password", PASSWORD)
                        .text("id"))
                .isEqualTo(owner.id());
        assertThat(site.post("/api/players", "name", name).status()).isEqualTo(201);
    }

    @Test
    void everyCharacterOfALongPasswordCounts() {
        String password = "密".repeat(100) + "é";
        assertThat(owner.post("/api/me/account", "name", name, "password", "short")
                        .text("code"))
                .isEqualTo("password-length");
        owner.post("/api/me/account", "name", name, "password", password);

        assertThat(signIn(password.replace('é', 'e')).text("code")).isEqualTo("wrong-password");
        assertThat(signIn(password.replace("é", "e\u0301")).status()).isEqualTo(200);
    }

    @Test
    void signingOutClosesTheSocketsOfThatDeviceOrOfAll() {
        open();
        Guest phone = device(signIn(PASSWORD));
        Guest tablet = device(signIn(PASSWORD));
        try (Socket first = owner.connect();
                Socket second = phone.connect()) {
            owner.post("/api/me/sign-out");
            assertThat(first.closeCode()).isEqualTo(1008);
            assertThat(owner.get("/api/me").status()).isEqualTo(401);
            assertThat(Socket.verdict(second.ask(Map.of("type", "ping")))).isEqualTo("pong");

            tablet.post("/api/me/sign-out", "everywhere", true);
            assertThat(second.closeCode()).isEqualTo(1008);
            assertThat(List.of(phone, tablet))
                    .allMatch(device -> device.get("/api/me").status() == 401);
        }
    }

    @Test
    void aNewPasswordShutsOutTheOtherDevicesAndAnUnusedLink() {
        open();
        Guest thief = device(signIn(PASSWORD));
        String link = linkCode(thief);

        assertThat(owner.post("/api/me/password", "password", "wrong", "newPassword", "battery staple")
                        .text("code"))
                .isEqualTo("wrong-password");
        owner.post("/api/me/password", "password", PASSWORD, "newPassword", "battery staple");

        assertThat(owner.get("/api/me").status()).isEqualTo(200);
        assertThat(thief.get("/api/me").status()).isEqualTo(401);
        assertThat(site.post("/api/sign-in/link", "code", link).text("code")).isEqualTo("link-expired");
        assertThat(signIn(PASSWORD).status()).isEqualTo(403);
        assertThat(signIn("battery staple").status()).isEqualTo(200);
    }

    @Test
    void aRecoveryCodeWorksOnceHoweverItIsTyped() {
        String replaced = open().text("recoveryCode");
        String code = owner.post("/api/me/recovery-code", "password", PASSWORD).text("recoveryCode");
        assertThat(recover(replaced).text("code")).isEqualTo("wrong-recovery-code");

        var recovered = recover(code.toLowerCase(Locale.ROOT)
                        .replace('-', ' ')
                        .replace('0', 'o')
                        .replace('1', 'l') + "\n");

        assertThat(device(recovered).get("/api/me").text("id")).isEqualTo(owner.id());
        assertThat(owner.get("/api/me").status()).isEqualTo(401);
        assertThat(signIn("battery staple").status()).isEqualTo(200);
        assertThat(recover(code).status()).isEqualTo(403);
        assertThat(recover(recovered.text("recoveryCode")).status()).isEqualTo(200);
    }

    @Test
    void aLinkCarriesAGuestAndTheirSeatOnceAndNotForEver() {
        try (var match = Match.between(owner, site.guest())) {
            String code = linkCode(owner);
            assertThat(site.post("/api/sign-in/link/preview", "code", code).text("name"))
                    .isEqualTo(owner.name());

            try (Socket phone =
                    device(site.post("/api/sign-in/link", "code", code)).connect()) {
                assertThat(Socket.verdict(phone.play(match.room(), Match.place(4))))
                        .isEqualTo("step");
            }
            assertThat(site.post("/api/sign-in/link", "code", code).status()).isEqualTo(410);
        }
        String late = linkCode(owner);
        site.skip(Duration.ofMinutes(15));
        assertThat(site.post("/api/sign-in/link", "code", late).status()).isEqualTo(410);
    }

    @Test
    void signingInAsksAboutAGuestsProgressAndBringsTheSoloPart() {
        open();
        Guest guest = site.guest();
        String level = new Slinger(guest).publishLevel();
        String run = new Slinger(guest).win(level);
        Match.played(guest, site.guest());
        try (Socket socket = guest.connect()) {
            new Match3Player(guest, socket).win(1);
        }
        JsonNode map = guest.get("/api/me/progress/match3").json();

        assertThat(guest.post("/api/sign-in", "name", name, "password", PASSWORD)
                        .text("code"))
                .isEqualTo("guest-has-progress");
        assertThat(guest.get("/api/me/progress/match3").json())
                .isEqualTo(map)
                .isNotEqualTo(owner.get("/api/me/progress/match3").json());
        guest.post("/api/sign-in", "name", name, "password", PASSWORD, "guestProgress", "bring");

        assertThat(owner.get("/api/me/progress/match3").json()).isEqualTo(map);
        assertThat(owner.ownRow("match3-adventure", "all")).isPresent();
        assertThat(owner.ownRow("tictactoe", "all")).isEmpty();
        assertThat(site.get("/api/leaderboards/slingshot-community." + level)
                        .json()
                        .get("entries"))
                .singleElement()
                .satisfies(row -> assertThat(row.toString()).contains(owner.id(), run));
        assertThat(site.get("/api/slingshot/levels/" + level)
                        .json()
                        .at("/author/id")
                        .asString())
                .isEqualTo(owner.id());
        assertThat(guest.get("/api/me").status()).isEqualTo(401);
    }

    @Test
    void progressThatIsLeftStaysWithTheGuest() {
        open();
        Guest guest = site.guest();
        new Slinger(guest).publishLevel();

        assertThat(guest.post("/api/sign-in", "name", name, "password", PASSWORD, "guestProgress", "leave")
                        .status())
                .isEqualTo(200);

        assertThat(site.get("/api/players/" + owner.id() + "/games").text("total"))
                .isEqualTo("0");
        assertThat(site.get("/api/players/" + guest.id() + "/games").text("total"))
                .isEqualTo("1");
    }

    @Test
    void anotherSiteCannotSignABrowserIn() {
        open();
        String body = Site.body("name", name, "password", PASSWORD);

        assertThat(site.send("POST", "/api/sign-in", body, "Origin", "https://elsewhere.example")
                        .text("code"))
                .isEqualTo("forbidden");
        assertThat(site.send(
                                "POST",
                                "/api/sign-in",
                                body,
                                "Cookie",
                                "parlor_token=" + site.guest().token())
                        .text("code"))
                .isEqualTo("forbidden");
    }

    private Site.Answer open() {
        return owner.post("/api/me/account", "name", name, "password", PASSWORD);
    }

    private Site.Answer signIn(String password) {
        return site.post("/api/sign-in", "name", name, "password", password);
    }

    private Site.Answer recover(String code) {
        return site.post("/api/sign-in/recovery", "name", name, "recoveryCode", code, "newPassword", "battery staple");
    }

    private Guest device(Site.Answer signedIn) {
        return new Guest(site, signedIn.text("id"), signedIn.text("name"), signedIn.text("token"));
    }

    private static String linkCode(Guest guest) {
        return URI.create(guest.post("/api/me/sign-in-link").text("link")).getFragment();
    }
}
