package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.parlor.support.Browsers.visit;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.parlor.support.Browsers;
import dev.parlor.support.Guest;
import dev.parlor.support.Match;
import dev.parlor.support.Socket;
import dev.parlor.support.TestSite;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Two people who find each other, and play at their own pace. */
@Tag("long")
class FriendsIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();
    private final Guest ada = site.guest("Ada " + Socket.newId());
    private final Guest bo = site.guest("<b>Bo " + Socket.newId());

    @Test
    void twoPeopleFindEachOtherAndOneTakesAMoveBack() {
        Page adas = visit(browsers.desktop(), ada, "/friends");
        adas.locator("#query").fill(bo.name());
        press(adas, "Search");
        press(adas, "Add");
        assertThat(adas.locator("#own-friends")).containsText(bo.name());
        Page bos = visit(browsers.phone(), bo, "/");
        assertThat(bos.locator("#people")).containsText("Added you");
        press(bos, "Add");

        adas.locator("#own-friends").getByText("Challenge").click();
        choose(adas, "Other", "Not rated", "They start");
        Assertions.assertThat(Browsers.accessibilityViolations(adas)).isEmpty();
        press(adas, "Send the challenge");
        assertThat(adas.locator("#challenge")).containsText("Waiting for " + bo.name());
        assertThat(bos.locator("#challenges")).containsText("Not rated · 15 min +10 s · You start");
        Assertions.assertThat(Browsers.accessibilityViolations(bos)).isEmpty();
        press(bos, "Accept");

        var x = new Table(bos);
        var o = new Table(adas);
        Table.play(x, o, 4, 0);
        press(adas, "Take back");
        press(bos, "Refuse");
        Table.play(x, o, 8, 1);
        press(adas, "Take back");
        assertThat(x.status()).containsText("asks to take a move back");
        bos.reload();
        press(bos, "Allow it");
        x.expectBoard("O...X...X");
        assertThat(o.status()).containsText("Your turn");
        o.expectBoard("O...X...X");
        assertThat(adas.locator(".seat-link").last()).hasAttribute("href", "/players/" + bo.id());
    }

    @Test
    void theHomePageLeadsWithTheTurnsAndAMoveOffersTheNext() {
        String first = ada.slowGameWith(bo, "1d");
        String second = ada.slowGameWith(bo, "3d");
        Page page = visit(browsers.phone(), ada, "/");
        assertThat(page.locator("#own-turns h2")).hasText("Your turn in 2 games");
        assertThat(page.locator("#own-turns li").first()).isInViewport();
        assertThat(page).hasTitle("(2) Parlor");

        page.locator("#own-turns a").first().click();
        assertThat(page).hasURL(site.url("/r/" + first));
        new Table(page).move(4);
        assertThat(page.locator("#turns b")).hasText("1");
        page.locator("#next-turn").click();
        assertThat(page).hasURL(site.url("/r/" + second));
        new Table(page).move(4);
        assertThat(page.locator("#turns")).hasAttribute("hidden", "");

        page.goBack();
        page.goBack();
        assertThat(page.locator("#their-turns li")).hasCount(2);
        bo.place(first, 0);
        assertThat(page.locator("#own-turns h2")).hasText("Your turn in 1 game");
        bo.once(socket -> socket.play(first, "resign"));
        assertThat(page.locator("#news")).containsText("You beat " + bo.name());
        assertThat(page).hasTitle("Parlor");
        press(page, "Got it");
        assertThat(page.locator("#news")).isHidden();
    }

    @Test
    void anEndScreenKeepsTheOpponentWhoCanDecline() {
        String room = Match.played(ada, bo);
        Page adas = visit(browsers.phone(), ada, "/r/" + room);
        Page bos = visit(browsers.desktop(), bo, "/play/tictactoe/local");
        assertThat(adas.locator(".seat-rating").first()).hasText("1662?");
        press(adas, "Add friend");
        assertThat(new Table(adas).button("Add friend")).hasCount(0);

        press(adas, "Play something else");
        choose(adas, "Sliding puzzle race");
        press(adas, "Send the challenge");
        assertThat(bos.locator(".notice-card")).containsText("You are challenged");
        new Table(bos).click(4);
        new Table(bos).expectBoard("....X....");
        assertThat(adas.locator("#challenge")).isVisible();
        bos.locator(".notice-card").getByText("Open").click();
        assertThat(bos.locator("#joining-terms")).containsText("Rated race");
        press(bos, "Decline");

        assertThat(adas.locator("#ending")).containsText("declined the challenge");
        assertThat(bos).hasURL(site.url("/"));
    }

    @Test
    void aWithdrawnChallengeLeavesBothTabsOfItsPlayer() {
        String room = ada.challenge(bo).get("room").asString();
        Page joining = visit(browsers.phone(), bo, "/r/" + room);
        Page home = joining.context().newPage();
        home.navigate(site.url("/"));
        assertThat(home.locator("#challenges")).isVisible();
        assertThat(joining.locator("#joining")).isVisible();

        press(visit(browsers.desktop(), ada, "/r/" + room), "Withdraw");

        assertThat(home.locator("#challenges")).isHidden();
        assertThat(joining.locator("#ending")).containsText("no longer open");
    }

    @Test
    void anInvitationTakesTheLastTermsInOneClickAndShowsThemToTheInvited() {
        var inviter = Table.invite(browsers.desktop(), site.url("/"));
        Page page = inviter.page();
        String before = inviter.link();
        page.locator("#invitation-terms").click();
        choose(page, "Over days", "7 days", "They start");
        press(page, "Invite on these terms");
        assertThat(page.locator("#invitation-link")).not().hasValue(before);

        Table.invite(page, site.url("/"));
        Page friend = browsers.phone();
        friend.navigate(page.url());
        assertThat(friend.locator("#joining-terms")).hasText("Rated game · 7 days a move · You start");
        new Table(friend).joinAs("Cy").move(4);
        assertThat(inviter.status()).containsText("Your turn");
    }

    @Test
    void aProfileBlocksAndUnblocksAndTheSheetSaysWhyAChallengeFails() {
        Page adas = visit(browsers.desktop(), ada, "/players/" + bo.id());
        press(adas, "Block");
        adas.locator("dialog[open] .primary").click();
        assertThat(new Table(adas).button("Unblock")).isVisible();

        Page bos = visit(browsers.phone(), bo, "/players/" + ada.id());
        press(bos, "Challenge");
        press(bos, "Send the challenge");
        assertThat(bos.locator(".terms-sheet .error")).hasText("This player can’t be challenged.");

        press(adas, "Unblock");
        assertThat(new Table(adas).button("Challenge")).isVisible();
        press(bos, "Send the challenge");
        assertThat(adas.locator(".notice-card")).containsText(bo.name());
    }

    @Test
    void aChallengeToABotPromisesNoRating() {
        Page adas = visit(browsers.phone(), ada, "/players/" + site.bot().id());

        press(adas, "Challenge");

        assertThat(adas.locator(".terms-sheet")).containsText("games with a bot reach no leaderboard");
        assertThat(adas.locator(".terms-sheet")).not().containsText("Rated");
    }

    @Test
    void aPickedAvatarShowsAtOnceAndAtTheOpponentsTable() {
        String room = ada.slowGameWith(bo, "1d");
        Page bos = visit(browsers.desktop(), bo, "/r/" + room);
        Page adas = visit(browsers.phone(), ada, "/players/" + ada.id());
        press(adas, "Pick your avatar");
        choose(adas, "Walrus");
        Assertions.assertThat(Browsers.accessibilityViolations(adas)).isEmpty();
        press(adas, "Use this one");

        assertThat(adas.locator(".profile-head > .avatar")).hasAttribute("src", Pattern.compile("look=walrus"));
        assertThat(bos.locator(".seat .avatar").last()).hasAttribute("src", Pattern.compile("look=walrus"));
    }

    private static void press(Page page, String button) {
        // By key, since a control that has just appeared under a finger ignores it.
        new Table(page).button(button).press("Enter");
    }

    private static void choose(Page page, String... choices) {
        for (String choice : choices) {
            page.getByRole(
                            AriaRole.RADIO,
                            new Page.GetByRoleOptions().setName(choice).setExact(true))
                    .check();
        }
    }
}
