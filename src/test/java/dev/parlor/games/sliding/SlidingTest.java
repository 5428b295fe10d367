package dev.parlor.games.sliding;

import static dev.parlor.games.sliding.Puzzles.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.chance.Seed;
import dev.parlor.platform.json.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SlidingTest {
    private static final String BLANK_FIRST = """
            . 1 2
            3 4 5
            6 7 8""";

    @Test
    void aSlideMovesEveryTileUpToTheBlankAndCountsEach() {
        var table = Table.ranked(BLANK_FIRST).slide(2).slide(8);

        assertThat(table.run.tiles()).isEqualTo(tiles("""
                1 2 5
                3 4 8
                6 7 ."""));
        assertThat(table.run.moves()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, -1, 2, 3, 4, 7, 9, 11, Integer.MAX_VALUE})
    void onlyATileInTheBlanksRowOrColumnSlides(int cell) {
        var table = Table.ranked("""
                1 2 .
                3 4 5
                6 7 8""");

        assertIllegal(table.decide("{\"type\":\"slide\",\"cell\":" + cell + "}"));
    }

    @Test
    void numbersInOrderWithTheBlankFirstAreNotSolved() {
        var table = Table.ranked(BLANK_FIRST).slide(1).slide(0);

        assertThat(table.run.tiles()).isEqualTo(tiles(BLANK_FIRST));
        assertThat(Table.GAME.outcome(table.run)).isEmpty();
    }

    @Test
    void undoTakesBackWholeSlidesWithTheirMovesAsFarAsTheDeal() {
        var table = Table.ranked(BLANK_FIRST).slide(2).slide(5);

        assertThat(table.undo().run.moves()).isEqualTo(2);
        assertThat(table.undo().run.tiles()).isEqualTo(tiles(BLANK_FIRST));
        assertThat(table.run.moves()).isZero();
        assertIllegal(table.decide("{\"type\":\"undo\"}"));
    }

    @Test
    void undoReachesOnlyTheLatestSlides() {
        var table = Table.ranked(BLANK_FIRST).slide(3);
        for (int slide = 0; slide < Run.UNDO_DEPTH; slide++) {
            table.slide(slide % 2 == 0 ? 4 : 3);
        }
        for (int slide = 0; slide < Run.UNDO_DEPTH; slide++) {
            table.undo();
        }

        assertThat(table.run.tiles()).isEqualTo(tiles(BLANK_FIRST).slide(3));
        assertIllegal(table.decide("{\"type\":\"undo\"}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ranked   | {}                    | 4  | 4
            ranked   | {"rows":3,"cols":3}   | 3  | 3
            ranked   | {"cols":5}            | 5  | 5
            practice | {}                    | 4  | 4
            practice | {"rows":2,"cols":10}  | 2  | 10
            practice | {"rows":10}           | 10 | 10
            """)
    void optionsSetTheSize(String mode, String options, int rows, int cols) {
        Tiles deal = Table.opened(mode, options).run.deal();

        assertThat(deal.rows()).isEqualTo(rows);
        assertThat(deal.cols()).isEqualTo(cols);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ranked   | {"rows":3,"cols":4}                     | not 3x4
            ranked   | {"rows":6,"cols":6}                     | not 6x6
            practice | {"rows":1,"cols":5}                     | not 1x5
            practice | {"rows":65536,"cols":65536,"tiles":[]}  | 2 to 10 rows
            practice | {"rows":-2,"cols":-2}                   | 2 to 10 rows
            practice | {"rows":2,"cols":2,"tiles":[1,2,3,0]}   | already solved
            practice | {"rows":2,"cols":2,"tiles":[2,1,3,0]}   | unsolvable
            practice | {"rows":2,"cols":2,"tiles":[1,1,3,0]}   | tile 1 is a duplicate
            practice | {"rows":2,"cols":2,"tiles":[1,3,0]}     | tile 2 is missing
            practice | {"rows":2,"cols":2,"tiles":[1,258,0,3]} | no tile 258
            """)
    void badOptionsAreRefusedWithTheirCause(String mode, String options, String cause) {
        var refusal = (Refusal) Table.open(mode, options, new Seed(0, 0));

        assertThat(refusal.code()).isEqualTo(Refusal.Code.BAD_REQUEST);
        assertThat(refusal.message()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ranked   | {"rows":3,"cols":4}                     | [unranked-size, 3, 4]
            practice | {"rows":11}                             | [bad-size, 11, 11]
            practice | {"rows":2,"tiles":[1,2,3,0]}            | [already-solved]
            practice | {"rows":2,"cols":3,"tiles":[2,1,3,4,5,0]} | [unsolvable]
            practice | {"rows":2,"tiles":[1,1,3,0]}            | [duplicate-tile, 1]
            """)
    void aPageIsGivenTheCauseAndItsValues(String mode, String options, String arguments) {
        assertThat(((Refusal) Table.open(mode, options, new Seed(0, 0))).arguments())
                .hasToString(arguments);
    }

    @Test
    void theSeedAloneDecidesTheDeal() {
        assertThat(Table.open("ranked", "{}", new Seed(1, 1)))
                .isEqualTo(Table.open("ranked", "{}", new Seed(1, 1)))
                .isNotEqualTo(Table.open("ranked", "{}", new Seed(1, 2)));
    }

    @Test
    void theStoredFormOfEventsNeverChanges() {
        var table = Table.ranked("1 2 / . 3").at(100).slide(0).undo().take("hint");
        table.at(900).slide(3);

        assertThat(table.journal.stream().map(Json::write))
                .startsWith(
                        "{\"type\":\"dealt\",\"rows\":2,\"cols\":2,\"tiles\":[1,2,0,3],\"lookUntil\":15000}",
                        "{\"type\":\"clock-started\",\"at\":100}",
                        "{\"type\":\"slid\",\"cell\":0,\"blank\":2}",
                        "{\"type\":\"undone\",\"cell\":2,\"blank\":0}",
                        "{\"type\":\"unranked\",\"why\":\"undo\"}",
                        "{\"type\":\"helped\",\"help\":\"hint\"}",
                        "{\"type\":\"slid\",\"cell\":3,\"blank\":2}",
                        "{\"type\":\"solved\",\"timeMs\":800}");
    }

    @Test
    void theViewHoldsAllThatAReloadedPageNeeds() {
        var table = Table.ranked("1 2 / . 3");
        assertThat(table.view()).isEqualTo("""
                {"rows":2,"cols":2,"tiles":[1,2,0,3],"moves":0,"deal":[1,2,0,3],"undoCells":[],\
                "lookUntil":15000,"startedAt":null,"timeMs":null,"helped":false,"unranked":null}""");

        assertThat(table.take("solution").at(16_000).slide(3).view()).isEqualTo("""
                {"rows":2,"cols":2,"tiles":[1,2,3,0],"moves":1,"deal":[1,2,0,3],"undoCells":[2],\
                "lookUntil":null,"startedAt":15000,"timeMs":1000,"helped":true,"movesBeforeSolution":0,\
                "unranked":"solution"}""");
    }

    private static void assertIllegal(Decision decision) {
        assertThat(((Refusal) decision).code()).isEqualTo(Refusal.Code.ILLEGAL_MOVE);
    }
}
