package dev.parlor.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.parlor.engine.Computer.Level;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Marks;
import dev.parlor.games.marks.Position;
import dev.parlor.games.marks.Referee;
import dev.parlor.games.marks.ultimate.Ultimate;
import dev.parlor.support.Browsers;
import dev.parlor.support.TestSite;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Ultimate, Gomoku and the coach of tic-tac-toe. */
@Tag("long")
class MarkGamesIT {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final TestSite site = TestSite.shared();

    @Test
    void ultimateSaysWhereToPlayAndIsWonByThreeBoards() {
        var table = open(browsers.desktop(), "ultimate/local");
        assertThat(table.status()).containsText("Free move");
        table.click(39);
        assertThat(table.status()).containsText("Play in the middle left board");
        table.click(0);
        assertThat(table.page().locator("#toast")).hasText("The last move sent you to the lit board.");
        for (String digit : List.of("5", "6", "5")) {
            table.page().keyboard().press(digit);
        }
        expectCell(table, 40, "centre board, centre cell: empty, gives a free move");
        table.click(40);
        assertThat(table.page().locator("#announcer")).containsText("X wins the centre board");
        table.page().reload();
        expectCell(table, 30, "centre board, top left cell: board won by X");
        assertThat(table.status()).containsText("Free move");

        List<Integer> rest = finish(new Ultimate(), 39, 37, 41, 43, 40);
        for (int cell : rest) {
            // As a screen reader does it.
            cell(table, cell).dispatchEvent("click");
        }
        assertThat(table.ending()).containsText("Player 1 wins!");
        assertThat(table.ending()).containsText("Three boards in a row.");
    }

    @Test
    void inGomokuAFingerAimsBeforeItPlacesAndAMouseDoesNot() {
        var host = open(browsers.desktop(), "gomoku/friend");
        assertThat(host.page().locator("#invitation-link")).hasValue(Pattern.compile("/r/"));
        var friend = Table.join(browsers.phone(), host.link(), "Friend");
        assertThat(friend.status()).containsText("Five or more in a row wins");
        host.move(0);
        expectCell(friend, 0, "A15: Black");

        tap(friend, 111);
        tap(friend, 112);
        assertThat(friend.status()).containsText("Tap the same point again");
        expectCell(friend, 112, "H8: empty");
        tap(friend, 112);
        expectCell(host, 112, "H8: White");
        expectCell(host, 111, "G8: empty");

        Table.play(host, friend, 1, 113, 2, 114, 4, 140, 5, 141, 3);
        assertThat(friend.ending()).containsText("6 in a row: more than five wins too.");
    }

    @Test
    void theCoachIsRememberedAndKeptOutOfRatedGames() {
        Page page = browsers.phone();
        var table = open(page, "tictactoe/local");
        List.of(0, 3, 1).forEach(table::click);
        expectCell(table, 2, "Row 1, column 3: empty");
        page.getByRole(AriaRole.SWITCH).click();
        expectCell(table, 2, "Row 1, column 3: empty, must be blocked");
        table.click(4);
        assertThat(page.locator("#announcer")).hasText("O in row 2, column 2");
        page.reload();
        expectCell(table, 2, "Row 1, column 3: empty, wins");

        var host = Table.invite(page, site.url("/"));
        Table.play(host, Table.join(browsers.desktop(), host.link(), "Friend"), 0, 3, 1, 4);
        host.expectBoard("XX.OO....");
        assertThat(page.getByRole(AriaRole.SWITCH)).hasCount(0);
    }

    private Table open(Page page, String gameAndMode) {
        page.navigate(site.url("/play/" + gameAndMode));
        assertThat(page.locator("#loading")).isHidden();
        return new Table(page);
    }

    /** The moves after the opening of a game in which the medium computer, as X, beats the easy one. */
    private static <M extends Marks<M>> List<Integer> finish(MarkGame<M> game, int... opening) {
        var referee = new Referee<>(game);
        var random = new SplittableRandom(1);
        Position<M> position = referee.after(opening);
        while (!referee.isOver(position)) {
            Level level = position.marks().turn() == 0 ? Level.MEDIUM : Level.EASY;
            position = referee.place(
                    position, referee.computer(level, random, Referee.NO_HURRY).applyAsInt(position));
        }
        return position.moves().subList(opening.length, position.moves().size());
    }

    private static void tap(Table table, int cell) {
        var box = cell(table, cell).boundingBox();
        table.page().touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2);
    }

    private static void expectCell(Table table, int cell, String label) {
        assertThat(cell(table, cell)).hasAttribute("aria-label", label);
    }

    private static Locator cell(Table table, int cell) {
        return table.page().locator(".mirror button").nth(cell);
    }
}
