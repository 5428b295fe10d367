package dev.parlor.games.tictactoe;

import static dev.parlor.engine.Outcome.noWinner;
import static dev.parlor.engine.Outcome.winFor;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Event;
import dev.parlor.engine.Outcome;
import dev.parlor.engine.Reason;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Seed;
import dev.parlor.games.tictactoe.TicTacToeCommand.Place;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TicTacToeTest {
    private static final TicTacToe GAME = new TicTacToe();
    private static final Context CONTEXT = new Context(0, new Seed(0, 0));

    @Test
    void aWinOnTheNinthMoveIsNotADraw() {
        var position = position("""
                X O X
                O O X
                O X .""");

        assertThat(GAME.outcome(place(position, 8))).contains(winFor(0, Reason.LINE));
    }

    @Test
    void oneMarkCanCompleteTwoLines() {
        var position = position("""
                X O X
                O . O
                X O X""");

        assertThat(place(position, 4).lines()).containsExactly(List.of(0, 4, 8), List.of(2, 4, 6));
    }

    @Test
    void anOpenLineThatNobodyHasTheTurnsToFillIsADeadlock() {
        var position = position("""
                X O X
                O X .
                O . .""");

        assertThat(position.deadlocked()).isFalse();
        assertThat(place(place(position, 7), 8).deadlocked()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 9, 32, Integer.MIN_VALUE})
    void aTakenOrMissingCellIsRefused(int cell) {
        var refusal = (Refusal) GAME.decide(place(Position.START, 0), 1, new Place(cell), CONTEXT);

        assertThat(refusal.code()).isEqualTo(Refusal.Code.ILLEGAL_MOVE);
    }

    @Test
    void xMovesFirst() {
        var refusal = (Refusal) GAME.decide(Position.START, 1, new Place(4), CONTEXT);

        assertThat(refusal.code()).isEqualTo(Refusal.Code.NOT_YOUR_TURN);
    }

    @Test
    void theWholeGameTreeHasThePublishedCounts() {
        var games = new HashMap<Outcome, Integer>();
        var boards = new HashSet<String>();

        explore(Position.START, games, boards);

        assertThat(games)
                .isEqualTo(Map.of(
                        winFor(0, Reason.LINE),
                        131_184,
                        winFor(1, Reason.LINE),
                        77_904,
                        noWinner(Reason.DRAW),
                        46_080));
        assertThat(boards).hasSize(5_478);
    }

    /** Returns whether some game from here is won, which must be just when no deadlock was announced. */
    private static boolean explore(Position position, Map<Outcome, Integer> games, Set<String> boards) {
        boards.add(position.view().board());
        var outcome = GAME.outcome(position);
        if (outcome.isPresent()) {
            games.merge(outcome.get(), 1, Integer::sum);
            return outcome.get().winner() != null;
        }
        boolean winnable = false;
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            if (position.grid().isFree(cell)) {
                winnable |= explore(place(position, cell), games, boards);
            }
        }
        assertThat(position.deadlocked()).isEqualTo(!winnable);
        return winnable;
    }

    private static Position place(Position position, int cell) {
        var accepted = (Decision.Accepted) GAME.decide(position, position.grid().turn(), new Place(cell), CONTEXT);
        for (Event event : accepted.events()) {
            position = GAME.evolve(position, event);
        }
        return position;
    }

    private static Position position(String drawing) {
        String marks = drawing.replaceAll("\\s", "");
        var position = Position.START;
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            if (marks.charAt(cell) != '.') {
                position = position.after(new TicTacToeEvent.Placed("XO".indexOf(marks.charAt(cell)), cell));
            }
        }
        return position;
    }
}
