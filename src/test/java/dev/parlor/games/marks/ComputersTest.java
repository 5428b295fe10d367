package dev.parlor.games.marks;

import static dev.parlor.games.marks.Referee.NO_HURRY;
import static dev.parlor.games.marks.Referee.NO_TIME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Computer.Level;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Viewer;
import dev.parlor.games.marks.MarkEvent.TakenBack;
import dev.parlor.games.marks.gomoku.Gomoku;
import dev.parlor.games.marks.tictactoe.TicTacToe;
import dev.parlor.games.marks.ultimate.Ultimate;
import dev.parlor.games.marks.vanishing.Vanishing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** What holds for the computer players of every game. */
class ComputersTest {
    static final List<MarkGame<?>> GAMES = List.of(new TicTacToe(), new Ultimate(), new Gomoku(), new Vanishing());

    @ParameterizedTest
    @FieldSource("GAMES")
    <M extends Marks<M>> void hardWinsOrBlocksWithNoTimeToThink(MarkGame<M> game) {
        var referee = new Referee<>(game);
        var hard = referee.computer(Level.HARD, new SplittableRandom(1), NO_TIME);
        int wins = 0;
        int blocks = 0;
        for (int seed = 0; seed < 60; seed++) {
            List<Position<M>> positions = carelessGame(referee, seed);
            for (var position : positions.subList(Math.max(0, positions.size() - 4), positions.size())) {
                var chosen = referee.place(position, hard.applyAsInt(position));
                if (canWin(referee, position)) {
                    assertThat(chosen.marks().winner())
                            .as("%s", position.moves())
                            .isPresent();
                    wins++;
                } else if (canWin(referee, chosen)) {
                    assertThat(successors(referee, position)).allMatch(other -> canWin(referee, other));
                } else if (successors(referee, position).stream().anyMatch(other -> canWin(referee, other))) {
                    blocks++;
                }
            }
        }
        assertThat(wins).isGreaterThan(10);
        assertThat(blocks).isGreaterThan(2);
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    <M extends Marks<M>> void everyLevelStopsWhenTimeIsUpAndPlaysALegalMove(MarkGame<M> game) {
        var referee = new Referee<>(game);
        var random = new SplittableRandom(2);
        for (Level level : game.computer().orElseThrow().levels()) {
            for (var position : carelessGame(referee, 3)) {
                int patience = random.nextInt(20);
                var looks = new AtomicInteger();
                int cell = referee.computer(level, random, () -> looks.incrementAndGet() > patience)
                        .applyAsInt(position);

                assertThat(referee.decide(position, cell)).isInstanceOf(Decision.Accepted.class);
                // Each search looks once. Gomoku's hard has three, and its expert three for each move that it checks.
                assertThat(looks).hasValueLessThanOrEqualTo(patience + (level == Level.EXPERT ? 20 : 3));
            }
        }
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    <M extends Marks<M>> void noLevelAlwaysAnswersAnOpeningAlike(MarkGame<M> game) {
        var referee = new Referee<>(game);
        var opening = referee.after(referee.start().marks().cellCount() / 2);
        for (Level level : game.computer().orElseThrow().levels()) {
            var answers = new HashSet<Integer>();
            var player = referee.computer(level, new SplittableRandom(4), NO_HURRY);
            for (int tries = 0; tries < 10 && answers.size() < 2; tries++) {
                answers.add(player.applyAsInt(opening));
            }
            assertThat(answers).as("%s", level).hasSize(2);
        }
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    <M extends Marks<M>> void takingBackRestoresTheViewBeforeTheSeatsLastMove(MarkGame<M> game) {
        var referee = new Referee<>(game);
        List<Position<M>> positions = carelessGame(referee, 5);
        for (int made = 0; made < positions.size(); made++) {
            var position = positions.get(made);
            for (int seat = 0; seat < 2; seat++) {
                Decision decision = game.computer().orElseThrow().takeBack(position, seat);
                if (made <= seat) {
                    assertThat(((Refusal) decision).code()).isEqualTo(Refusal.Code.ILLEGAL_MOVE);
                    continue;
                }
                boolean answered = made % 2 == seat;
                List<Integer> cells = answered
                        ? List.of(position.lastCell(), position.moves().get(made - 2))
                        : List.of(position.lastCell());

                assertThat(decision).isEqualTo(Decision.accept(new TakenBack(cells)));
                assertThat(game.view(referee.apply(position, decision), Viewer.SPECTATOR))
                        .isEqualTo(game.view(positions.get(made - cells.size()), Viewer.SPECTATOR));
            }
        }
    }

    @Tag("long")
    @ParameterizedTest
    @FieldSource("dev.parlor.games.marks.StrengthBenchmark#GAMES")
    void eachLevelTakesMostPointsFromTheOneBelow(MarkGame<?> game) {
        assertThat(StrengthBenchmark.play(game, Level.MEDIUM, Level.EASY, 100).share())
                .isGreaterThanOrEqualTo(StrengthBenchmark.TARGET_SHARE);
        assertThat(StrengthBenchmark.play(game, Level.HARD, Level.MEDIUM, 10).share())
                .isGreaterThanOrEqualTo(StrengthBenchmark.TARGET_SHARE);
    }

    /** The position before each move of a game between easy players. */
    private static <M extends Marks<M>> List<Position<M>> carelessGame(Referee<M> referee, int seed) {
        var easy = referee.computer(Level.EASY, new SplittableRandom(seed), NO_HURRY);
        List<Position<M>> positions = new ArrayList<>();
        for (var position = referee.start(); !referee.isOver(position); ) {
            positions.add(position);
            position = referee.place(position, easy.applyAsInt(position));
        }
        return positions;
    }

    private static <M extends Marks<M>> List<Position<M>> successors(Referee<M> referee, Position<M> position) {
        return IntStream.range(0, position.marks().cellCount())
                .mapToObj(cell -> referee.decide(position, cell))
                .filter(Decision.Accepted.class::isInstance)
                .map(decision -> referee.apply(position, decision))
                .toList();
    }

    static <M extends Marks<M>> boolean canWin(Referee<M> referee, Position<M> position) {
        M marks = position.marks();
        return !referee.isOver(position)
                && IntStream.range(0, marks.cellCount())
                        .filter(cell -> marks.isFree(cell)
                                && marks.with(marks.turn(), cell).winner().isPresent())
                        .anyMatch(cell -> referee.decide(position, cell) instanceof Decision.Accepted);
    }
}
