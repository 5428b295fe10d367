package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.parlor.support.Browsers;
import dev.parlor.support.Gathering;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Solo;
import dev.parlor.support.TestSite;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** A wall and two phones among scripted members. */
@Tag("long")
class PartyIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private TestSite site;
    private Page wall;
    private Page ada;
    private Page bo;
    private Gathering party;

    @BeforeEach
    void start() {
        site = new TestSite(null);
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void aRoomfulPlaysAllThreeFormatsAndThePhonesFollowByThemselves() {
        gather();
        playOneDeal();
        playArena();
        playKnockout();

        press(wall, "Show the podium");
        assertThat(wall.locator(".podium li").first()).containsText("Ada <b>");
        assertThat(wall.locator(".confetti i").first()).isAttached();
        assertThat(ada.locator("#own-headline")).hasText("You finished #1");
        assertThat(Browsers.accessibilityViolations(wall)).isEmpty();
        bo.getByText("All results and replays").click();
        bo.getByText("2. Tic-tac-toe · Arena").click();
        assertThat(Browsers.accessibilityViolations(bo)).isEmpty();
        bo.locator(".replays a").first().click();
        assertThat(bo.locator("#party-strip")).isVisible();

        press(wall, "Again with the same people");
        assertThat(ada.locator("#own-headline")).hasText("You’re in!");
        assertThat(wall.locator(".wall-code")).not().hasText(party.code());
        assertThat(wall.locator(".names li")).hasCount(4);
        assertThat(bo.locator("#room")).isVisible();
    }

    private void gather() {
        Guest host = site.guest();
        wall = Browsers.visit(browsers.desktop(), host, "/");
        press(wall, "Host a party");
        assertThat(wall.locator("#wall-qr svg")).isVisible();
        String code = wall.locator(".wall-code").textContent();
        party = new Gathering(host, site.get("/api/parties/" + code).text("id"), code, new ArrayList<>());
        ada = join("Ada <b>");
        bo = join("Bo");
        party.admit(site.guest("Cy"));
        party.admit(site.guest("Di"));
        assertThat(wall.locator(".names bdi")).hasText(new String[] {"Ada <b>", "Bo", "Cy", "Di"});
        assertThat(Browsers.accessibilityViolations(wall)).isEmpty();
        assertThat(Browsers.accessibilityViolations(ada)).isEmpty();
    }

    private Page join(String name) {
        Guest guest = site.guest();
        Page phone = Browsers.visit(browsers.phone(), guest, "/");
        phone.locator("#code").fill(party.code().toLowerCase(Locale.ROOT));
        phone.locator("#code").press("Enter");
        phone.locator("#join-name").fill(name);
        press(phone, "Join");
        assertThat(phone.locator("#own-headline")).hasText("You’re in!");
        party.members().add(guest);
        return phone;
    }

    private void playOneDeal() {
        begin("Sliding puzzle", "One deal");
        assertThat(ada.locator(".mirror button")).hasCount(9);
        assertThat(ada.locator("#tools button:visible")).hasCount(2);
        bo.reload();
        assertThat(bo.locator(".mirror button")).hasCount(9);
        var puzzle = new Puzzle(site, ada);
        JsonNode view =
                party.members().get(0).get("/api/rooms/" + puzzle.room()).json().get("view");
        Solo.solution(site, view).forEach(puzzle::tap);
        assertThat(ada.locator(".party-panel")).containsText("#1 of 4");
        assertThat(wall.locator(".names .leader")).containsText("Ada <b>");

        site.skip(Duration.ofMinutes(3));
        assertThat(wall.locator("figcaption:visible")).containsText("How Ada <b> won");
        assertThat(ada.locator("#own-headline")).hasText("#1 of 4 · +4 points");
        assertThat(bo.locator("#own-headline")).hasText("#2 of 4 · +0 points");
    }

    private void playArena() {
        begin("Tic-tac-toe", "Arena");
        String first = party.roomOf(party.members().get(0));
        Table.play(new Table(ada), new Table(bo), Match.xWins());
        assertThat(ada.locator(".party-panel")).containsText("2 points");
        assertThat(wall.locator("figure:visible canvas").first()).isVisible();
        press(bo, "Sit out");
        assertThat(bo.locator(".party-panel")).containsText("You are sitting out.");
        party.place(party.runningGames().get(0), Match.draw());

        assertThat(ada).not().hasURL(Pattern.compile(first));
        assertThat(ada.locator("#controls")).hasText("Resign");
        press(wall, "End the round");
        press(wall, "Really?");
        press(wall, "Stop the last games");
        press(wall, "Really?");
        assertThat(wall.locator("#wall-title")).hasText("After round 2");
        assertThat(bo.locator("#own-headline")).containsText("of 4");
        press(bo, "Count me in");
        assertThat(bo.locator("#own-buttons")).containsText("Sit out");
    }

    private void playKnockout() {
        begin("Tic-tac-toe", "Knockout");
        assertThat(wall.locator(".bracket .live")).hasCount(2);
        assertThat(bo.locator("#party-waiting")).isHidden();
        // Ada is the first seed and Bo the last.
        Table.play(new Table(ada), new Table(bo), Match.xWins());
        JsonNode other = party.runningGames().get(0);
        assertThat(bo).hasURL(Pattern.compile(other.get("room").asString()));
        party.place(other, Match.xWins());

        String last = party.roomOf(party.members().get(0));
        assertThat(ada).hasURL(Pattern.compile(last));
        party.member(other.at("/players/0")).once(socket -> socket.play(last, "resign"));
        assertThat(wall.locator("#wall-title")).hasText("After round 3");
    }

    private void begin(String game, String format) {
        press(wall, "Choose a round");
        wall.getByLabel(game, new Page.GetByLabelOptions().setExact(true)).check();
        if (!format.startsWith("One")) {
            wall.getByLabel(format).check();
        }
        press(wall, "Start the round");
        party.awaitPhase("play");
    }

    private static void press(Page page, String name) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(name).setExact(true))
                .click();
    }
}
