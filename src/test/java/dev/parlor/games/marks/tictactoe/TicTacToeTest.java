package dev.parlor.games.marks.tictactoe;

import static dev.parlor.engine.events.Outcome.noWinner;
import static dev.parlor.engine.events.Outcome.winFor;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Refusal;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Position;
import dev.parlor.games.marks.Referee;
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
    private static final Referee<Grid> REFEREE = new Referee<>(GAME);

    @Test
    void aWinOnTheNinthMoveIsNotADraw() {
        var position = REFEREE.drawn("""
                X O X
                O O X
                O X .""");

        assertThat(GAME.outcome(REFEREE.place(position, 8))).contains(winFor(0, MarkGame.LINE));
    }

    @Test
    void oneMarkCanCompleteTwoLines() {
        var position = REFEREE.drawn("""
                X O X
                O . O
                X O X""");

        assertThat(REFEREE.place(position, 4).lines()).containsExactly(List.of(0, 4, 8), List.of(2, 4, 6));
    }

    @Test
    void anOpenLineThatNobodyHasTheTurnsToFillIsADeadlock() {
        var position = REFEREE.drawn("""
                X O X
                O X .
                O . .""");

        assertThat(view(position).deadlocked()).isFalse();
        assertThat(view(REFEREE.place(REFEREE.place(position, 7), 8)).deadlocked())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 9, 32, Integer.MIN_VALUE})
    void aTakenOrMissingCellIsRefused(int cell) {
        var refusal = (Refusal) REFEREE.decide(REFEREE.after(0), cell);

        assertThat(refusal.code()).isEqualTo(Refusal.Code.ILLEGAL_MOVE);
    }

    @Test
    void xMovesFirst() {
        var refusal = (Refusal) REFEREE.decide(REFEREE.start(), 1, 4);

        assertThat(refusal.code()).isEqualTo(Refusal.Code.NOT_YOUR_TURN);
    }

    @Test
    void theWholeGameTreeHasThePublishedCounts() {
        var games = new HashMap<Outcome, Integer>();
        var boards = new HashSet<String>();

        explore(REFEREE.start(), games, boards);

        assertThat(games)
                .isEqualTo(Map.of(
                        winFor(0, MarkGame.LINE),
                        131_184,
                        winFor(1, MarkGame.LINE),
                        77_904,
                        noWinner(Reason.DRAW),
                        46_080));
        assertThat(boards).hasSize(5_478);
    }

    /** Returns whether some game from here is won, which must be just when no deadlock was announced. */
    private static boolean explore(Position<Grid> position, Map<Outcome, Integer> games, Set<String> boards) {
        boards.add(position.marks().text());
        var outcome = GAME.outcome(position);
        if (outcome.isPresent()) {
            games.merge(outcome.get(), 1, Integer::sum);
            return outcome.get().winner() != null;
        }
        boolean winnable = false;
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            if (position.marks().isFree(cell)) {
                winnable |= explore(REFEREE.place(position, cell), games, boards);
            }
        }
        assertThat(view(position).deadlocked()).isEqualTo(!winnable);
        return winnable;
    }

    private static TicTacToe.View view(Position<Grid> position) {
        return GAME.view(position, Viewer.SPECTATOR);
    }
}
