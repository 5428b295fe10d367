package dev.parlor.games.marks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Computer;
import dev.parlor.engine.HouseOpponent;
import dev.parlor.games.marks.tictactoe.TicTacToe;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class HouseTest {
    private static final String GAMES = "dev.parlor.games.marks.ComputersTest#GAMES";

    @ParameterizedTest
    @FieldSource(GAMES)
    void theRatingsAreThoseOfTheRoundRobinAndRise(MarkGame<?> game) throws IOException {
        assertThat(game.house())
                .hasSize(6)
                .extracting(HouseOpponent::rating)
                .isEqualTo(HouseRoundRobin.ratingsOf(game))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @FieldSource(GAMES)
    <M extends Marks<M>> void eachPlaysWholeGamesAndNeverMissesItsOwnWin(MarkGame<M> game) {
        var referee = new Referee<>(game);
        var random = new SplittableRandom(1);
        var careless = referee.computer(Computer.Level.EASY, random, Referee.NO_HURRY);
        var wins = new AtomicInteger();
        for (HouseOpponent opponent : game.house()) {
            ToIntFunction<Position<M>> watched = position -> {
                int cell = referee.house(opponent.name(), random).applyAsInt(position);
                if (ComputersTest.canWin(referee, position)) {
                    assertThat(referee.place(position, cell).marks().winner())
                            .as("%s after %s", opponent, position.moves())
                            .isPresent();
                    wins.incrementAndGet();
                }
                return cell;
            };
            referee.points(watched, 1, careless);
        }
        assertThat(wins).hasPositiveValue();
    }

    @Test
    void theWeakestOverlooksAThreatToBuildALineOfItsOwn() {
        var referee = new Referee<>(new TicTacToe());
        var pip = referee.house("pip", new SplittableRandom(2));
        // X threatens the middle row. Of the other free cells, only 0 and 2 join O's mark on an open line.
        List<Integer> misses = IntStream.range(0, 400)
                .mapToObj(tries -> pip.applyAsInt(referee.after(3, 1, 4)))
                .filter(cell -> cell != 5)
                .toList();

        assertThat(misses).hasSizeBetween(100, 240);
        assertThat(misses).filteredOn(cell -> cell == 0 || cell == 2).hasSizeGreaterThan(misses.size() * 9 / 10);
    }
}
