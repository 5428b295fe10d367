package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Page;
import dev.parlor.support.Browsers;
import dev.parlor.support.Match;
import dev.parlor.support.TestSite;
import java.io.ByteArrayInputStream;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("long")
class InvitationIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void someoneAloneWithOneBrowserPlaysBothSidesOntoTheLeaderboard() {
        var first = Table.invite(browsers.desktop(), site.url("/"));
        String firstName = first.page().locator(".seat-name").first().textContent();
        Page tab = first.page()
                .context()
                .waitForPage(() -> first.page()
                        .getByText("Open the other player in a new tab")
                        .click());
        var second = new Table(tab).joinAs("<b>Second</b> tab");

        assertThat(first.page()).hasTitle(Pattern.compile("^<b>Second</b> tab joined"));
        first.move(4);
        tab.reload();
        Table.play(second, first, 0, 3, 1, 5);

        assertThat(first.ending()).containsText(Pattern.compile("You win!.*1662 \\+162", Pattern.DOTALL));
        assertThat(second.ending()).containsText(Pattern.compile("You lose.*1338 −162", Pattern.DOTALL));
        first.page().locator("a.figure").click();
        tab.locator("a.figure").click();
        assertThat(first.page().locator("tr.own bdi")).hasText(firstName);
        assertThat(tab.locator("tr.own bdi")).hasText("<b>Second</b> tab");
        assertThat(tab.locator("tr.own .value")).hasText("1338?");
    }

    @Test
    void overPlainHttpTheLinkIsCopiedAndItsQrCodeAndCodeLeadToTheGame() throws Exception {
        String home = "http://" + Browsers.PLAIN_HOST + ":" + site.port + "/";
        var inviter = Table.invite(browsers.desktop(), home);
        Page page = inviter.page();
        assertThat(page.evaluate("isSecureContext")).isEqualTo(false);
        assertThat(inviter.link()).isEqualTo(page.url());
        assertThat(scan(page.locator("#invitation-qr").screenshot())).isEqualTo(inviter.link());

        inviter.button("Copy").click();
        assertThat(page.locator("#toast")).hasText("Link copied");
        inviter.choose("Settings");
        page.locator("#name").fill("");
        page.locator("#name").press("ControlOrMeta+V");
        assertThat(page.locator("#name")).hasValue(inviter.link());
        page.keyboard().press("Escape");
        inviter.button("Resume").click();

        Page phone = browsers.phone();
        phone.navigate(home);
        phone.locator("#code")
                .fill(" " + page.locator("#invitation-code").textContent().toLowerCase(Locale.ROOT));
        phone.locator("#code").press("Enter");
        var friend = new Table(phone).joinAs("Friend");
        Table.play(inviter, friend, Match.xWins());
        assertThat(friend.ending()).containsText("You lose");
    }

    @Test
    void onlyJoinTakesTheSeatAndTheInviterCanFreeItUntilTheSecondMove() {
        var inviter = Table.invite(browsers.desktop(), site.url("/"));
        assertThat(inviter.page().locator("#invitation-reach")).containsText("this computer only");
        String link = inviter.link();
        var friend = new Table(browsers.phone());
        friend.page().navigate(link);
        assertThat(friend.button("Join")).isVisible();

        var stranger = Table.join(browsers.desktop(), link, "Stranger");
        assertThat(friend.status()).containsText("You are watching");
        inviter.move(4);
        inviter.button("Free the seat").click();
        inviter.button("Really free it?").click();

        friend.page().locator("#joining-name").fill("   ");
        friend.button("Join").click();
        assertThat(friend.page().locator("#joining-error")).hasText("Please type a name.");
        friend.joinAs("Friend").move(0);
        stranger.expectBoard("O...X....");
        assertThat(stranger.status()).containsText("You are watching");
        assertThat(inviter.button("Free the seat")).isHidden();
    }

    private static String scan(byte[] png) throws Exception {
        var image = ImageIO.read(new ByteArrayInputStream(png));
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        var source = new RGBLuminanceSource(image.getWidth(), image.getHeight(), pixels);
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(source)))
                .getText();
    }
}
