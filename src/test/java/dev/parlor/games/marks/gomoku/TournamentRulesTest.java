package dev.parlor.games.marks.gomoku;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Computer;
import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Command;
import dev.parlor.engine.events.Outcome;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Position;
import dev.parlor.games.marks.Referee;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TournamentRulesTest {
    private static final Gomoku GAME = new Gomoku();
    private static final Referee<Stones> REFEREE = new Referee<>(GAME);
    private static final Context CONTEXT = new Context(0, new Seed(0, 0));

    @Test
    void byTheStandardRulesSixDoNotWinAndFiveDo() {
        int[] gapped = {0, 30, 1, 32, 2, 34, 4, 36, 5, 38, 3};

        assertThat(GAME.outcome(after(false, false, gapped))).contains(Outcome.winFor(0, MarkGame.LINE));
        assertThat(GAME.outcome(after(true, false, gapped))).isEmpty();
        assertThat(GAME.outcome(after(true, false, 0, 30, 1, 32, 2, 34, 4, 36, 3)))
                .contains(Outcome.winFor(0, MarkGame.LINE));
    }

    @Test
    void theComputerSeesAFiveExactlyWhereTheRulesDo() {
        var computer = new GomokuComputer(Weights.TUNED);
        var random = new SplittableRandom(1);
        int overlines = 0;
        for (int board = 0; board < 30; board++) {
            Stones stones = Stones.EMPTY.on(true, Optional.empty());
            while (stones.count() < 150) {
                int cell = random.nextInt(Stones.CELLS);
                Stones next = stones.with(stones.turn(), cell);
                stones = stones.isFree(cell) && next.winner().isEmpty() ? next : stones;
            }
            Field field = computer.fieldOf(stones);
            for (int cell :
                    IntStream.range(0, Stones.CELLS).filter(stones::isFree).toArray()) {
                boolean wins = stones.with(0, cell).winner().isPresent();
                assertThat(Patterns.threat(field.ownPattern(Field.pointOf(cell))) == Patterns.FIVE)
                        .isEqualTo(wins);
                overlines += !wins
                                && stones.on(false, Optional.empty())
                                        .with(0, cell)
                                        .winner()
                                        .isPresent()
                        ? 1
                        : 0;
            }
        }
        assertThat(overlines).isPositive();
    }

    @Test
    void inSwap2TheSecondPlayerMayTakeEitherColourAfterThreeStones() {
        assertThat(choose(after(false, true, 112, 113), 0, Colour.BLACK)).isInstanceOf(Refusal.class);
        var three = after(false, true, 112, 113, 50);

        assertThat(three.marks().text().replace(".", "")).isEqualTo("XXO");
        assertThat(choose(three, 0, Colour.BLACK)).isInstanceOf(Refusal.class);
        assertThat(REFEREE.apply(three, choose(three, 1, Colour.WHITE)).turn()).isEqualTo(1);
        var swapped = REFEREE.apply(three, choose(three, 1, Colour.BLACK));
        assertThat(swapped.turn()).isEqualTo(0);
        assertThat(choose(swapped, 0, Colour.BLACK)).isInstanceOf(Refusal.class);
        for (int cell : new int[] {0, 51, 1, 52, 2, 53, 3, 54}) {
            swapped = REFEREE.place(swapped, cell);
        }
        assertThat(GAME.outcome(swapped)).as("Black has five").contains(Outcome.winFor(1, MarkGame.LINE));
    }

    @Test
    void orAddOneOfEachAndLeaveTheChoiceToTheFirst() {
        assertThat(after(false, true, 112, 113, 50, 51).turn()).isEqualTo(1);
        var five = after(false, true, 112, 113, 50, 51, 52);

        assertThat(five.turn()).isEqualTo(0);
        assertThat(REFEREE.decide(five, 60)).isInstanceOf(Refusal.class);
        var chosen = REFEREE.apply(five, choose(five, 0, Colour.WHITE));
        assertThat(REFEREE.place(chosen, 60).marks().at(60)).isEqualTo('O');
        assertThat(GAME.computer().orElseThrow().takeBack(chosen, 0))
                .as("the opening stands")
                .isInstanceOf(Refusal.class);
    }

    @Test
    void theComputerPlaysBothPartsOfSwap2() {
        var random = new SplittableRandom(3);
        var position = after(true, true);
        while (!REFEREE.isOver(position)) {
            Command command =
                    GAME.computer().orElseThrow().choose(position, Computer.Level.MEDIUM, random, Referee.NO_HURRY);
            position = REFEREE.apply(
                    position, GAME.decide(position, position.marks().turn(), command, CONTEXT));
        }
        assertThat(position.marks().fixedMoves()).isEqualTo(3);
    }

    private static Decision choose(Position<Stones> position, int seat, Colour colour) {
        return GAME.decide(position, seat, new GomokuCommand.Choose(colour), CONTEXT);
    }

    private static Position<Stones> after(boolean exactlyFive, boolean swap2, int... cells) {
        var position = GAME.start(List.of(new GomokuEvent.Agreed(exactlyFive, swap2)));
        for (int cell : cells) {
            position = REFEREE.place(position, cell);
        }
        return position;
    }
}
