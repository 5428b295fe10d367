package dev.parlor.games.marks.ultimate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Computer.Level;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.games.marks.MarkEvent.BoardClosed;
import dev.parlor.games.marks.MarkEvent.Placed;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Position;
import dev.parlor.games.marks.Referee;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UltimateTest {
    private static final Ultimate GAME = new Ultimate();
    private static final Referee<NineBoards> REFEREE = new Referee<>(GAME);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7})
    void moveSequencesHaveTheReferenceCounts(int depth) throws IOException {
        String row = Files.readAllLines(Path.of("src/test/resources/ultimate-perft.tsv"))
                .get(depth);

        assertThat(depth + "\t" + sequences(new Bitboards(), depth)).isEqualTo(row);
    }

    @Tag("long")
    @ParameterizedTest
    @ValueSource(ints = {8, 9})
    void deepMoveSequencesHaveTheReferenceCounts(int depth) throws IOException {
        moveSequencesHaveTheReferenceCounts(depth);
    }

    private static long sequences(Bitboards position, int depth) {
        if (depth == 1) {
            return position.moveCount();
        }
        long count = 0;
        for (int move : position.moves()) {
            count += sequences(position.after(move), depth - 1);
        }
        return count;
    }

    @Test
    void aMovesSpotPicksTheOpponentsBoard() {
        var position = REFEREE.after(32);

        assertThat(view(position).legal()).containsExactly(6, 7, 8, 15, 16, 17, 24, 25, 26);
        assertThat(REFEREE.decide(position, 40))
                .isEqualTo(Refusal.Code.ILLEGAL_MOVE.because("cell 40 is in board 4, and the move must be in board 2"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8})
    void winningABoardOnItsOwnSpotGivesAFreeMove(int board) {
        var position = REFEREE.start();
        for (int step = 1; step <= 2; step++) {
            int neighbour = board / 3 * 3 + (board + step) % 3;
            position = REFEREE.place(position, NineBoards.cellOf(9 * board + neighbour));
            position = REFEREE.place(position, NineBoards.cellOf(9 * neighbour + board));
        }
        int cell = NineBoards.cellOf(9 * board + board);
        var won = REFEREE.place(position, cell);

        assertThat(REFEREE.decide(position, cell))
                .isEqualTo(Decision.accept(new Placed(0, cell), new BoardClosed(board, 0)));
        assertThat(view(won).legal()).hasSize(8 * 9 - 2).noneMatch(legal -> NineBoards.boardOf(legal) == board);
        assertThat(((Refusal) REFEREE.decide(won, NineBoards.cellOf(9 * board + (board + 3) % 9))).message())
                .endsWith("which is closed");
    }

    @Test
    void randomGamesAgreeWithAPlainReadingOfTheRules() {
        var random = new SplittableRandom(1);
        var outcomes = new HashSet<Outcome>();
        var boardsSeen = new StringBuilder();
        for (int game = 0; game < 100; game++) {
            var position = REFEREE.start();
            while (!REFEREE.isOver(position)) {
                var before = position;
                List<Integer> legal = view(position).legal();
                assertThat(IntStream.range(0, 81)
                                .filter(cell -> REFEREE.decide(before, cell) instanceof Decision.Accepted)
                                .boxed()
                                .toList())
                        .isEqualTo(legal);
                position = REFEREE.place(position, legal.get(random.nextInt(legal.size())));
                checkByHand(position);
            }
            outcomes.add(GAME.outcome(position).orElseThrow());
            boardsSeen.append(view(position).boards());
        }
        assertThat(outcomes).hasSize(3);
        assertThat(boardsSeen).contains("-");
    }

    private static void checkByHand(Position<NineBoards> position) {
        var view = view(position);
        var boards = new StringBuilder();
        for (int corner : List.of(0, 3, 6, 27, 30, 33, 54, 57, 60)) {
            var small = new StringBuilder();
            Stream.of(0, 9, 18).forEach(row -> small.append(view.board(), corner + row, corner + row + 3));
            boards.append(judge(small.toString()));
        }
        char whole = judge(boards.toString());
        int sentTo = view.lastCell() / 9 % 3 * 3 + view.lastCell() % 3;
        List<Integer> legal = new ArrayList<>();
        for (int cell = 0; cell < 81 && whole == '.'; cell++) {
            int board = cell / 9 / 3 * 3 + cell % 9 / 3;
            if (view.board().charAt(cell) == '.'
                    && boards.charAt(board) == '.'
                    && (board == sentTo || boards.charAt(sentTo) != '.')) {
                legal.add(cell);
            }
        }
        assertThat(view.boards()).isEqualTo(boards.toString());
        assertThat(view.legal()).isEqualTo(legal);
        assertThat(view.lines().isEmpty()).isEqualTo(whole == '.' || whole == '-');
        assertThat(GAME.outcome(position))
                .isEqualTo(
                        whole == '.'
                                ? Optional.empty()
                                : Optional.of(
                                        whole == '-'
                                                ? Outcome.noWinner(Reason.DRAW)
                                                : Outcome.winFor("XO".indexOf(whole), MarkGame.LINE)));
    }

    private static char judge(String nine) {
        for (String line : List.of("012", "345", "678", "036", "147", "258", "048", "246")) {
            for (char mark : new char[] {'X', 'O'}) {
                if (line.chars().allMatch(digit -> nine.charAt(digit - '0') == mark)) {
                    return mark;
                }
            }
        }
        return nine.contains(".") ? '.' : '-';
    }

    @Test
    void hardKeepsEveryWinThatIsThreeMovesAway() {
        var random = new SplittableRandom(2);
        var hard = REFEREE.computer(Level.HARD, random, Referee.NO_HURRY);
        for (int found = 0; found < 15; ) {
            var position = REFEREE.start();
            while (!REFEREE.isOver(position) && !wins(position.marks().bitboards(), 3)) {
                position = REFEREE.place(
                        position, NineBoards.cellOf(position.marks().bitboards().randomMove(random)));
            }
            if (!REFEREE.isOver(position)) {
                var easy = REFEREE.computer(Level.EASY, random, Referee.NO_HURRY);
                int seat = position.marks().turn();
                while (!REFEREE.isOver(position)) {
                    position = REFEREE.place(
                            position, (position.marks().turn() == seat ? hard : easy).applyAsInt(position));
                }
                assertThat(position.marks().winner()).contains(seat);
                found++;
            }
        }
    }

    private static boolean wins(Bitboards position, int moves) {
        return position.canWinNow()
                || (moves > 1
                        && Arrays.stream(position.moves())
                                .mapToObj(position::after)
                                .anyMatch(next -> !next.isOver()
                                        && Arrays.stream(next.moves())
                                                .allMatch(answer -> wins(next.after(answer), moves - 1))));
    }

    private static Ultimate.View view(Position<NineBoards> position) {
        return GAME.view(position, Viewer.SPECTATOR);
    }
}
