package dev.parlor.games.marks.gomoku;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.daily.Daily;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.ranking.Ranking;
import dev.parlor.games.marks.MarkCommand;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Position;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleTest {
    private static final GomokuComputer COMPUTER = new GomokuComputer(Weights.TUNED);
    private static final Puzzle PUZZLE = new Puzzle(new Gomoku(), COMPUTER);

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aDrawIsWonWithinItsMovesAgainstEveryAnswerOnTheBoard(long key) {
        DailyPuzzle.Deal deal = new DailyPuzzle(COMPUTER).draw(new Seed(key, 0));
        Stones posed = Position.after(Stones.EMPTY, deal.moves()).marks();
        Stones threatened =
                posed.with(0, winningMoves(posed, deal.winIn()).findFirst().orElseThrow());

        assertThat(deal.winIn()).isBetween(4, 5);
        assertThat(IntStream.range(0, Stones.CELLS).filter(threatened::isFree))
                .allMatch(answer -> movesToWin(threatened.with(1, answer), deal.winIn()) < deal.winIn());

        Puzzle.Attempt attempt = PUZZLE.start(List.of(new PuzzleEvent.Posed(deal.moves(), deal.winIn(), 1_000)));
        while (PUZZLE.outcome(attempt).isEmpty()) {
            attempt = place(
                    attempt,
                    winningMoves(attempt.position().marks(), attempt.movesLeft())
                            .findFirst()
                            .orElseThrow());
        }
        assertThat(PUZZLE.outcome(attempt)).contains(Outcome.solo(true, 7_000, MarkGame.LINE));
    }

    @Test
    void everyWinningLineIsTakenAndAnyOtherRunsOutOfMoves() {
        Puzzle.Attempt openThree =
                PUZZLE.start(List.of(new PuzzleEvent.Posed(List.of(111, 0, 112, 14, 113, 210), 2, 0)));
        for (int end : new int[] {110, 114}) {
            Puzzle.Attempt four = place(openThree, end);
            assertThat(PUZZLE.outcome(place(
                                    four,
                                    winningMoves(four.position().marks(), 1)
                                            .findFirst()
                                            .orElseThrow()))
                            .flatMap(Outcome::won))
                    .contains(true);
        }
        Puzzle.Attempt missed = place(place(openThree, 30), 32);
        assertThat(PUZZLE.outcome(missed).flatMap(Outcome::won)).contains(false);
        assertThat(PUZZLE.ranking(missed, Daily.MODE, PUZZLE.outcome(missed).orElseThrow()))
                .isInstanceOf(Ranking.Unranked.class);
    }

    private static IntStream winningMoves(Stones stones, int movesLeft) {
        return Arrays.stream(COMPUTER.fieldOf(stones).attacks(Patterns.THREE))
                .map(Field::cellOf)
                .filter(cell -> {
                    Stones after = stones.with(0, cell);
                    return after.winner().isPresent()
                            || (movesLeft > 1
                                    && Arrays.stream(COMPUTER.fieldOf(after).sensibleMoves())
                                            .mapToObj(point -> after.with(1, Field.cellOf(point)))
                                            .allMatch(answered ->
                                                    answered.winner().isEmpty()
                                                            && movesToWin(answered, movesLeft - 1) < movesLeft));
                });
    }

    private static int movesToWin(Stones stones, int most) {
        return new ForcedWins(COMPUTER.fieldOf(stones)).movesToWin(most);
    }

    private static Puzzle.Attempt place(Puzzle.Attempt attempt, int cell) {
        for (Event event : ((Decision.Accepted)
                        PUZZLE.decide(attempt, 0, new MarkCommand.Place(cell), new Context(8_000, new Seed(0, 0))))
                .events()) {
            attempt = PUZZLE.evolve(attempt, event);
        }
        return attempt;
    }
}
