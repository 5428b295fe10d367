package dev.parlor.games.marks;

import static dev.parlor.engine.Analyst.Verdict.GOOD;
import static dev.parlor.engine.Analyst.Verdict.LOSING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Analyst;
import dev.parlor.engine.Computer;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.games.marks.gomoku.Gomoku;
import dev.parlor.games.marks.tictactoe.TicTacToe;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnalystTest {
    private static final Outcome FIRST_WINS = Outcome.winFor(0, MarkGame.LINE);

    @Test
    void anEdgeAfterTheCentreLosesAndACornerIsBetter() {
        Analyst.Analysis analysis = analyse(new TicTacToe(), 4, 1, 0, 8, 6, 3, 2);

        assertThat(analysis.moves())
                .extracting(Analyst.Move::verdict)
                .containsExactly(GOOD, LOSING, GOOD, GOOD, GOOD, GOOD, GOOD);
        assertThat(analysis.moves().get(1).best()).isIn(0, 2, 6, 8);
        assertThat(analysis.moves()).extracting(Analyst.Move::lead).containsExactly(0.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0);
        assertThat(analysis.record()).isEqualTo("1. b2 b3 2. a3 c1 3. a1 a2 4. c3 1-0");
    }

    /** Each verdict is held against a search of the test's own. */
    @Test
    void inTicTacToeAMoveIsLosingExactlyIfItGivesUpAPositionThatWasNotLost() {
        var game = new TicTacToe();
        var referee = new Referee<>(game);
        for (int seed = 0; seed < 40; seed++) {
            var easy = referee.computer(Computer.Level.EASY, new SplittableRandom(seed), Referee.NO_HURRY);
            var positions = new ArrayList<>(List.of(referee.start()));
            for (var position = referee.start(); !referee.isOver(position); positions.add(position)) {
                position = referee.place(position, easy.applyAsInt(position));
            }
            var end = positions.get(positions.size() - 1);
            List<Analyst.Move> moves = game.analyst()
                    .orElseThrow()
                    .analyse(end, game.outcome(end).orElseThrow(), Referee.NO_HURRY)
                    .moves();
            for (int index = 1; index < moves.size(); index++) {
                Marks<?> before = positions.get(index).marks();
                boolean losesIt =
                        valueOf(before) >= 0 && valueOf(positions.get(index + 1).marks()) > 0;
                assertThat(moves.get(index).verdict() == LOSING)
                        .as("move %d of %s", index, end.moves())
                        .isEqualTo(losesIt);
                assertThat(-valueOf(before.with(before.turn(), moves.get(index).best())))
                        .isEqualTo(valueOf(before));
            }
        }
    }

    @Test
    void inGomokuLeavingAnOpenThreeLosesAndBlockingItIsBetter() {
        List<Analyst.Move> moves =
                analyse(new Gomoku(), 112, 96, 113, 128, 114, 0, 115, 116, 111).moves();

        assertThat(moves.get(5).verdict()).isEqualTo(LOSING);
        assertThat(moves.get(5).best()).isIn(111, 115);
        assertThat(moves.get(7).verdict()).as("when all is lost").isEqualTo(GOOD);
        assertThat(moves.get(0).notation()).isEqualTo("h8");
    }

    @Test
    void passingOverAForcedWinIsAMistakeHoweverFarAheadOneStays() {
        Analyst.Move move = analyse(new Gomoku(), 112, 0, 113, 30, 114, 14, 116, 115)
                .moves()
                .get(6);

        assertThat(move.verdict()).isEqualTo(Analyst.Verdict.MISTAKE);
        assertThat(move.best()).isIn(111, 115);
    }

    @Test
    void withNoTimeNothingIsCalledLosingThatIsNotProved() {
        var game = new Gomoku();
        var end = new Referee<>(game).after(112, 0, 113, 14, 97, 210);

        assertThat(game.analyst()
                        .orElseThrow()
                        .analyse(end, Outcome.winFor(0, Reason.RESIGNED), Referee.NO_TIME)
                        .moves())
                .hasSize(6)
                .noneMatch(move -> move.verdict() == LOSING);
    }

    private static <M extends Marks<M>> Analyst.Analysis analyse(MarkGame<M> game, int... cells) {
        return game.analyst().orElseThrow().analyse(new Referee<>(game).after(cells), FIRST_WINS, Referee.NO_HURRY);
    }

    /** For the side to move. */
    private static int valueOf(Marks<?> marks) {
        return marks.winner().isPresent()
                ? -1
                : IntStream.range(0, 9)
                        .filter(marks::isFree)
                        .map(cell -> -valueOf(marks.with(marks.turn(), cell)))
                        .max()
                        .orElse(0);
    }
}
