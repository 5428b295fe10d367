package dev.parlor.features.slidingsolver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.games.sliding.Checked;
import dev.parlor.games.sliding.Dealer;
import dev.parlor.games.sliding.Flaw;
import dev.parlor.games.sliding.Puzzles;
import dev.parlor.games.sliding.Tiles;
import dev.parlor.platform.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedBoardTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3 4 0 6 7 5 8",
                "1,2,3,4,_,6,7,5,8.",
                "1.0,2.0,3.0\n4.0,0.0,6.0\n7.0,5.0,8.0",
                "1 2 3 4 9 6 7 5 8",
                "1/2/3/4/0/6/7/5/8",
                "1 2 3 / 4 0 6 / 7 5 8",
                "1/2/3\n4/0/6\n7/5/8",
                "1;2;3\r4;0;6\r7;5;8",
                "1\n2\n3\n4\n0\n6\n7\n5\n8\n",
                "\uFEFF1\t2\t3\r\n\r\n4\t0\t6\r\n7\t5\t8\r\n",
                "[[1, 2, 3], [4, 0, 6], [7, 5, 8]]",
                "[1][2][3] / [4][_][6] / [7][5][8]",
                "| 01 | 02 | 03 |\n| 04 | __ | 06 |\n| 07 | 05 | 08 |",
                "\"1\",\"2\",\"3\"\n\"4\",\"0\",\"6\"\n\"7\",\"5\",\"8\"",
                "１，２，３；４，＿，６；７，５，８。",
                "【1、2、3】（4、0、6）「7、5、8」",
                "1\u30002\u00A03／4 \u200B０ 6／7 5 8",
                "1 2 3 4 x 6 7 5 8",
                "1 2 3\n4 * 6\n7 5 8",
                "1 2 3\n4 . 6\n7 5 8",
                "1 2 3\n4 -- 6\n7 5 8",
                "1 2 3\n4 -1 6\n7 5 8",
                "1 2 3\n4 空 6\n7 5 8",
                "1 2 3\n4 Blank 6\n7 5 8",
                "[[1, 2, 3], [4, None, 6], [7, 5, 8]]",
                "[1][2][3]\n[4][ ][6]\n[7][5][8]",
                "1️⃣2️⃣3️⃣\n4️⃣⬜6️⃣\n7️⃣5️⃣8️⃣",
                "1\t2\t3\r\n4\t\t6\r\n7\t5\t8\r\n",
                ",,,\n,1,2,3,\n,4,,6,\n,7,5,8,\n",
                "1,2,3,4,,6,7,5,8",
                "1 2 3\n4   6\n7 5 8",
                "+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 |   | 6 |\n+---+---+---+\n| 7 | 5 | 8 |\n+---+---+---+",
                "┌─┬─┬─┐\n│1│2│3│\n├─┼─┼─┤\n│4│ │6│\n├─┼─┼─┤\n│7│5│8│\n└─┴─┴─┘",
                "| 1 | 2 | 3 |\n|:-:|:-:|:-:|\n| 4 | | 6 |\n| 7 | 5 | 8 |",
                "```text\n1 2 3\n4 0 6\n7 5 8\n```",
                "> 1 2 3\n> 4 0 6\n> 7 5 8",
                "Input: board = [[1,2,3],[4,0,6],[7,5,8]]",
                "3\n1\n2\n3\n4\n0\n6\n7\n5\n8\n",
                "3 3\n1 2 3\n4 0 6\n7 5 8",
                "Size: 3×3\r\n1 2 3 4 0 6 7 5 8",
                "8\n1 2 3\n4 0 6\n7 5 8",
                "3\n123\n4x6\n758",
                "123406758.",
                "1\n2\n3\n4\n_____\n6\n7\n5\n8",
                "1234.6758",
                "123 4_6 758",
                "123/406/758"
            })
    void oneBoardInManyHands(String text) {
        assertThat(TypedBoard.read(text)).isEqualTo(Puzzles.tiles("""
                1 2 3
                4 . 6
                7 5 8"""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3\n4 6 5",
                "2 3\n1 2 3 4 0 5",
                "123\n405",
                "1,2,3\n4,,5",
                "1;2;3\n4;0;5",
                "[\n[\n1,\n2,\n3\n],\n[\n4,\n0,\n5\n]\n]"
            })
    void rowsGiveAnOblongItsShape(String text) {
        assertThat(TypedBoard.read(text)).isEqualTo(Puzzles.tiles("1 2 3 / 4 . 5"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2 3 / 4 5 5 / 7 8 0               | duplicate-tile  | [5]
            1 2 3 / 4 5 5 6 / 7 8 0             | duplicate-tile  | [5]
            1 2 3 / 4 _ 6 / 7 8 0               | duplicate-blank | []
            1 2 3 / 4 6 / 7 8 0                 | missing-tile    | [5]
            1 2 3 4 6 7 8 9                     | missing-tile    | [5]
            1 2 3 4 5 6 7 0                     | missing-tile    | [8]
            1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 | missing-blank   | []
            1 2 3 / 4 9 6 / 7 8 0               | no-such-tile    | [9,8]
            1 2 3 / 4 5 6 / 8 7 0               | unsolvable      | []
            1 2 3 / 4 5 / 6 7 8 0               | uneven-rows     | [2,2,3]
            1 2 3 4 5 0                         | unknown-shape   | [6]
            1 2 3 4 5 6 7 8 9 10 11 / 0 12 13   | uneven-rows     | [1,11,7]
            1 2 q 0                             | unreadable      | ["q",1]
            1 2 x 0                             | duplicate-blank | []
            123446758                           | duplicate-tile  | [4]
            2 1 / 3 0                           | blank-first     | []
            1 -2 3 0                            | unreadable      | ["-2",1]
            1.2 3 0                             | unreadable      | ["1.2",1]
            1 2 3 4294967296                    | unreadable      | ["4294967296",1]
            [ , ]                               | empty           | []
            """)
    void aFlawIsNamed(String text, String kind, String arguments) {
        assertThat(Json.write(TypedBoard.read(text)))
                .isEqualTo("{\"kind\":\"" + kind + "\",\"arguments\":" + arguments + "}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x-for-blank", "run-together", "size-line"})
    void aBoardPastedFromAContestIsRead(String name) throws IOException {
        assertThat(readPasted(name)).isEqualTo(Puzzles.tiles("1 2 3 / . 4 6 / 7 5 8"));
    }

    @Test
    void aBoardForTheOtherGoalIsToldSo() throws IOException {
        assertThat(((Flaw) readPasted("blank-first-goal")).message())
                .contains("unsolvable", "solves only to the goal with the blank first");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "123456789ABC0DEF",
                "1234\n5678\n9abc\n.def",
                " 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n   13 14 15",
                "1\t2\t3\t4\n5\t6\t7\t8\n9\t10\t11\t12\n\t13\t14\t15"
            })
    void aFifteenPuzzleMayBeHexadecimalOrStartARowWithNothing(String text) {
        assertThat(TypedBoard.read(text)).isEqualTo(Puzzles.tiles("1 2 3 4 / 5 6 7 8 / 9 10 11 12 / . 13 14 15"));
    }

    @Test
    void anEmptyCellMayEndARow() {
        assertThat(TypedBoard.read("1\t2\t3\n4\t5\t\n7\t8\t6\n")).isEqualTo(Puzzles.tiles("1 2 3 / 4 5 . / 7 8 6"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2 3\n4 6\n7 5 8",
                "1 2 3\n4  6 \n7 5 8",
                "1,2,3,\n4,6,\n7,5,8",
                "[1,2],\n[4,5,3]",
                "1 2 3 / 4 6 / 7 5 8",
                "1,2,3\n,4,,6\n7,5,8"
            })
    void whereABlankThatIsLeftOutBelongsIsNotGuessed(String text) {
        assertThat(TypedBoard.read(text)).isEqualTo(Flaw.Kind.MISSING_BLANK.with());
    }

    @Test
    void aFirstLineIsASizeOnlyIfItIsNoRow() {
        assertThat(TypedBoard.read("2 3\n1 0\n4 5\n6 7")).isEqualTo(Tiles.check(4, 2, List.of(2, 3, 1, 0, 4, 5, 6, 7)));
        assertThat(TypedBoard.read("2 x 3\n1 4 5")).isEqualTo(Puzzles.tiles("2 . 3 / 1 4 5"));
        assertThat(TypedBoard.read("4\n1 2 3\n4 0 6\n7 5 8")).isEqualTo(Flaw.Kind.WRONG_SIZE.with(4, 4, 9));
        assertThat(TypedBoard.read("3\n1 2 3\n4 0 6\n7 5 q")).isEqualTo(Flaw.Kind.UNREADABLE.with("q", 4));
    }

    @Test
    void anUnreadableWordIsQuotedWithItsLine() {
        var flaw = (Flaw) TypedBoard.read("1 2\r\n\r\n3 塔");

        assertThat(flaw.message()).isEqualTo("\"塔\" in line 3 is not the number of a tile");
    }

    @Test
    void sizesAreLimited() {
        assertThat(TypedBoard.read("1 2\n".repeat(11))).isEqualTo(Flaw.Kind.BAD_SIZE.with(11, 2));
        assertThat(TypedBoard.read(" ".repeat(TypedBoard.MAX_CHARS + 1)))
                .isEqualTo(Flaw.Kind.TOO_LONG.with(TypedBoard.MAX_CHARS));
    }

    @Property(seed = "4", tries = 200)
    void everyDealIsReadBack(
            @ForAll @IntRange(min = 2, max = 10) int rows,
            @ForAll @IntRange(min = 2, max = 10) int cols,
            @ForAll long seed) {
        Tiles deal = Dealer.deal(rows, cols, new Random(seed));

        assertThat(TypedBoard.read(deal.toString())).isEqualTo(deal);
    }

    @Property(seed = "4")
    void anyTextGivesABoardOrAFlawWithAWholeMessage(
            @ForAll @Chars({'0', '1', '2', '３', '_', ' ', ',', '/', '\n', ']', '.', 'x', '|', '\t'}) String text) {
        Checked checked = TypedBoard.read(text);

        if (checked instanceof Flaw flaw) {
            assertThat(flaw.message()).isNotBlank().doesNotContain("{");
        } else {
            assertThat(TypedBoard.read(checked.toString())).isEqualTo(checked);
        }
    }

    private static Checked readPasted(String name) throws IOException {
        return TypedBoard.read(Files.readString(Path.of("src/test/resources/pasted/board-" + name + ".txt")));
    }
}
