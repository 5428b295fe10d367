package dev.parlor.games.marks.tictactoe;

import static dev.parlor.games.marks.Referee.NO_HURRY;
import static dev.parlor.games.marks.Referee.NO_TIME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Computer.Level;
import dev.parlor.engine.Viewer;
import dev.parlor.games.marks.Position;
import dev.parlor.games.marks.Referee;
import dev.parlor.games.marks.StrengthBenchmark;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TicTacToeComputerTest {
    private static final TicTacToe GAME = new TicTacToe();
    private static final Referee<Grid> REFEREE = new Referee<>(GAME);

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void hardNeverLosesWhateverItsOpponentAndItsDiceDo(int seat) {
        var winners = new HashSet<Optional<Integer>>();

        explore(REFEREE.start(), seat, winners);

        assertThat(winners).containsExactlyInAnyOrder(Optional.of(seat), Optional.empty());
    }

    private static void explore(Position<Grid> position, int seat, Set<Optional<Integer>> winners) {
        if (REFEREE.isOver(position)) {
            winners.add(position.marks().winner());
            return;
        }
        for (int cell : position.marks().turn() == seat ? everyChoiceOfHard(position) : free(position)) {
            explore(REFEREE.place(position, cell), seat, winners);
        }
    }

    /** Hard throws one die of at most nine sides, and this shows it each. */
    private static List<Integer> everyChoiceOfHard(Position<Grid> position) {
        return IntStream.range(0, 9)
                .map(side -> REFEREE.computer(Level.HARD, loaded(side), NO_TIME).applyAsInt(position))
                .distinct()
                .boxed()
                .toList();
    }

    private static RandomGenerator loaded(int side) {
        return new RandomGenerator() {
            @Override
            public int nextInt(int bound) {
                return side % bound;
            }

            @Override
            public long nextLong() {
                throw new AssertionError("the proof does not cover this use of chance");
            }
        };
    }

    @Test
    void hardPicksAmongAllEquallyGoodMoves() {
        assertThat(everyChoiceOfHard(REFEREE.start())).hasSize(9);
        assertThat(everyChoiceOfHard(REFEREE.after(4))).containsExactly(0, 2, 6, 8);
    }

    @Test
    void aChildWhoOnlySeesItsOwnLinesMostlyBeatsEasy() {
        var random = new SplittableRandom(1);
        ToIntFunction<Position<Grid>> child = position -> {
            List<Integer> free = free(position);
            return free.stream()
                    .filter(cell ->
                            REFEREE.place(position, cell).marks().winner().isPresent())
                    .findFirst()
                    .orElse(free.get(random.nextInt(free.size())));
        };

        long wins = IntStream.range(0, 1000)
                .filter(game -> REFEREE.points(child, 0, REFEREE.computer(Level.EASY, random, NO_HURRY)) == 1)
                .count();

        assertThat(wins).isGreaterThan(600);
    }

    @Test
    void mediumBeatsEasyAndCanBeBeaten() {
        assertThat(StrengthBenchmark.play(GAME, Level.MEDIUM, Level.EASY, 200).share())
                .isGreaterThan(0.75);
        assertThat(StrengthBenchmark.play(GAME, Level.HARD, Level.MEDIUM, 200).wins())
                .isGreaterThan(20);
    }

    @Test
    void theLosingMoveIsTheLosersFirstThatThrewTheGameAway() {
        // An edge loses to the centre.
        assertThat(losingMove(4, 1, 0, 8, 6, 3, 2)).contains(1);
        // X lets that win slip at 7, and loses by not blocking with its next move.
        assertThat(losingMove(4, 1, 7, 0, 8, 2)).contains(8);
        assertThat(losingMove(4, 1, 0)).isEmpty();
        assertThat(losingMove(0, 1, 2, 4, 3, 5, 7, 6, 8)).isEmpty();
    }

    private static Optional<Integer> losingMove(int... cells) {
        return GAME.view(REFEREE.after(cells), Viewer.SPECTATOR).losingMove();
    }

    private static List<Integer> free(Position<Grid> position) {
        return IntStream.range(0, Grid.CELLS)
                .filter(position.marks()::isFree)
                .boxed()
                .toList();
    }
}
