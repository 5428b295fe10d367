package dev.parlor.games.marks.gomoku;

import static dev.parlor.games.marks.Referee.NO_HURRY;
import static dev.parlor.games.marks.Referee.NO_TIME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Computer;
import dev.parlor.engine.Computer.Level;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.games.marks.Effort;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Position;
import dev.parlor.games.marks.Referee;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GomokuTest {
    private static final GomokuComputer COMPUTER = new GomokuComputer(Weights.TUNED);
    private static final Gomoku GAME = new Gomoku();
    private static final Referee<Stones> REFEREE = new Referee<>(GAME);

    @ParameterizedTest
    @CsvSource({"1, 165", "15, 165", "16, 121", "14, 121"})
    void everyFiveWinsAndNoneWrapsRoundTheEdge(int stride, int fivesOnTheBoard) {
        int fives = 0;
        for (int first = 0; first + 4 * stride < Stones.CELLS; first++) {
            List<Integer> cells = IntStream.iterate(first, cell -> cell + stride)
                    .limit(5)
                    .boxed()
                    .toList();
            boolean wraps = Math.abs(cells.get(4) % 15 - first % 15) > 4;
            fives += wraps ? 0 : 1;
            for (int last : cells) {
                int seat = last % 2;
                Stones four = Stones.EMPTY;
                for (int cell : cells) {
                    four = cell == last ? four : four.with(seat, cell);
                }
                assertThat(four.winner()).isEmpty();
                assertThat(four.with(seat, last).completeLines()).isEqualTo(wraps ? List.of() : List.of(cells));
                int[] seenByComputer = COMPUTER.fieldOf(four).moves(Patterns.FIVE, Patterns.FIVE);
                assertThat(IntStream.of(seenByComputer).anyMatch(point -> Field.cellOf(point) == last))
                        .isEqualTo(!wraps);
            }
        }
        assertThat(fives).isEqualTo(fivesOnTheBoard);
    }

    @Test
    void sixInARowWinToo() {
        var position = REFEREE.after(0, 30, 1, 31, 2, 32, 4, 34, 5, 60, 3);

        assertThat(position.lines()).containsExactly(List.of(0, 1, 2, 3, 4, 5));
        assertThat(GAME.outcome(position)).contains(Outcome.winFor(0, MarkGame.LINE));
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void theLastPointsOfAFullBoardArePlayedToADraw(Level level) {
        var drawing = new StringBuilder("...");
        for (int cell = 3; cell < Stones.CELLS; cell++) {
            drawing.append("XXOO".charAt((cell % 15 + 2 * (cell / 15)) % 4));
        }
        var position = REFEREE.drawn(drawing.toString());
        var player = REFEREE.computer(level, new SplittableRandom(1), NO_HURRY);
        for (int left = 3; left > 0; left--) {
            assertThat(GAME.outcome(position)).isEmpty();
            position = REFEREE.place(position, player.applyAsInt(position));
        }
        assertThat(GAME.outcome(position)).contains(Outcome.noWinner(Reason.DRAW));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 112, 225})
    void aTakenOrMissingPointIsRefused(int cell) {
        assertThat(((Refusal) REFEREE.decide(REFEREE.after(112), cell)).code()).isEqualTo(Refusal.Code.ILLEGAL_MOVE);
    }

    @Test
    void hardStopsAnOpenThreeWithOrWithoutTime() {
        var position = REFEREE.after(111, 0, 112, 14, 113);
        for (var timeIsUp : List.of(NO_TIME, NO_HURRY)) {
            assertThat(REFEREE.computer(Level.HARD, new SplittableRandom(1), timeIsUp)
                            .applyAsInt(position))
                    .isIn(110, 114);
        }
    }

    @Test
    void patternsKeptMoveByMoveEqualThoseReadAfresh() {
        var random = new SplittableRandom(2);
        Stones stones = Stones.EMPTY.with(0, 0);
        var field = COMPUTER.fieldOf(stones);
        while (!stones.isFull()) {
            int[] near = field.nearStones();
            int tried = near[random.nextInt(near.length)];
            field.play(tried);
            field.undo(tried);
            int point = near[random.nextInt(near.length)];
            field.play(point);
            stones = stones.with(stones.turn(), Field.cellOf(point));

            var fresh = COMPUTER.fieldOf(stones);
            assertThat(field.hash()).isEqualTo(fresh.hash());
            assertThat(field.worth()).isEqualTo(fresh.worth());
            assertThat(field.score()).isEqualTo(fresh.score());
            assertThat(field.sensibleMoves()).isEqualTo(fresh.sensibleMoves());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {Patterns.FOUR, Patterns.THREE})
    void aWinByThreatsHoldsAgainstEveryAnswer(int weakestThreat) {
        var easy = REFEREE.computer(Level.EASY, new SplittableRandom(3), NO_HURRY);
        int found = 0;
        for (int game = 0; game < 1000 && found < 6; game++) {
            for (var position = REFEREE.start(); !REFEREE.isOver(position); ) {
                var field = COMPUTER.fieldOf(position.marks());
                boolean quiet = field.own(Patterns.FIVE) + field.enemy(Patterns.FIVE) == 0;
                if (quiet
                        && forcedWin(field, weakestThreat, 2).isEmpty()
                        && forcedWin(field, weakestThreat, 3).isPresent()) {
                    var threatened = REFEREE.place(
                            position,
                            Field.cellOf(forcedWin(field, weakestThreat, 3).orElseThrow()));
                    IntStream.range(0, Stones.CELLS)
                            .filter(threatened.marks()::isFree)
                            .forEach(answer -> assertHardWins(REFEREE.place(threatened, answer)));
                    found++;
                    break;
                }
                position = REFEREE.place(position, easy.applyAsInt(position));
            }
        }
        assertThat(found).isEqualTo(6);
    }

    private static OptionalInt forcedWin(Field field, int weakestThreat, int threats) {
        return new ThreatSearch(field, new Effort(5_000, NO_HURRY), weakestThreat).winningMove(threats);
    }

    private static void assertHardWins(Position<Stones> position) {
        int seat = position.marks().turn();
        var random = new SplittableRandom(4);
        while (!REFEREE.isOver(position)) {
            boolean attacks = position.marks().turn() == seat;
            position = REFEREE.place(
                    position,
                    REFEREE.computer(Level.HARD, random, attacks ? NO_HURRY : NO_TIME)
                            .applyAsInt(position));
        }
        assertThat(position.marks().winner()).as("%s", position.moves()).contains(seat);
    }

    @Tag("long")
    @Test
    void theExpertBeatsHardFromBothSidesOfMostBalancedOpenings() {
        var random = new SplittableRandom(1);
        double points = 0;
        for (int opening = 0; opening < 2; opening++) {
            Stones stones = Openings.balanced(COMPUTER, 20_000, random);
            for (int colour = 0; colour < 2; colour++) {
                points += Duel.points(
                        stones,
                        Duel.expert(COMPUTER, GomokuComputer.EXPERT_WORK, random),
                        colour,
                        position -> COMPUTER.pick(position, Computer.Level.HARD, random, Referee.NO_HURRY));
            }
        }
        assertThat(points).isGreaterThanOrEqualTo(3);
    }

    /** The expert is measured against hard, so hard must not change. */
    @Test
    void hardAnswersMediumAsItAlwaysHas() {
        var random = new SplittableRandom(0);
        var position = REFEREE.start();
        while (position.moves().size() < 14) {
            position = REFEREE.place(
                    position,
                    REFEREE.computer(position.moves().size() % 2 == 0 ? Level.MEDIUM : Level.HARD, random, NO_HURRY)
                            .applyAsInt(position));
        }
        assertThat(position.moves()).containsExactly(112, 128, 100, 98, 113, 111, 85, 127, 55, 70, 130, 95, 79, 125);
    }
}
