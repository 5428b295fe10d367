package dev.parlor.games.marks.vanishing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Computer;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.Viewer;
import dev.parlor.engine.events.Outcome;
import dev.parlor.engine.events.Reason;
import dev.parlor.games.marks.MarkEvent;
import dev.parlor.games.marks.MarkGame;
import dev.parlor.games.marks.Referee;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VanishingTest {
    private static final Vanishing GAME = new Vanishing();
    private static final Referee<Trail> REFEREE = new Referee<>(GAME);

    @Test
    void aFourthMarkRemovesTheOldestWhichFadesBefore() {
        var six = REFEREE.after(0, 1, 2, 4, 3, 5);

        assertThat(GAME.view(six, Viewer.SPECTATOR).fading()).contains(0);
        assertThat(REFEREE.decide(six, 0)).isInstanceOf(Refusal.class);
        assertThat(REFEREE.decide(six, 7))
                .isEqualTo(Decision.accept(new MarkEvent.Placed(0, 7), new VanishingEvent.Vanished(0, 0)));
        assertThat(REFEREE.place(six, 7).marks().text()).isEqualTo(".OXXOO.X.");
    }

    @Test
    void aLineThroughTheMarkThatGoesDoesNotWin() {
        assertThat(GAME.outcome(REFEREE.after(0, 1, 2, 4, 3, 5, 6))).isEmpty();
        assertThat(GAME.outcome(REFEREE.after(8, 1, 0, 4, 3, 5, 6))).contains(Outcome.winFor(0, MarkGame.LINE));
    }

    @Test
    void theThirdTimeThatAPositionComesIsADraw() {
        int[] round = {0, 1, 2, 5, 8, 7, 6, 3};
        var position = REFEREE.start();
        for (int move = 0; !REFEREE.isOver(position); move++) {
            position = REFEREE.place(position, round[move % round.length]);
        }

        assertThat(position.moves()).hasSize(6 + 2 * round.length);
        assertThat(GAME.outcome(position)).contains(Outcome.noWinner(Reason.DRAW));
    }

    @Test
    void everyForecastOfANearEndAgreesWithASearchThatKnowsTheHistory() {
        var computer = new VanishingComputer();
        var random = new SplittableRandom(1);
        int[] round = {0, 1, 2, 5, 8, 7, 6, 3};
        int decided = 0;
        for (int game = 0; game < 24; game++) {
            Trail trail = Trail.EMPTY;
            for (int move = 0; trail.winner().isEmpty() && !trail.isFull(); move++) {
                int[] free = IntStream.range(0, 9).filter(trail::isFree).toArray();
                for (int cell : move < 4 ? new int[0] : free) {
                    int plies = computer.forecast(trail, cell);
                    assertThat(Math.abs(plies) <= 5 ? Integer.signum(plies) : 0)
                            .isEqualTo(valueOf(trail.with(trail.turn(), cell), 4));
                    decided += plies == 0 ? 0 : 1;
                }
                trail = trail.with(
                        trail.turn(), move < game - 4 ? round[move % round.length] : free[random.nextInt(free.length)]);
            }
        }
        assertThat(decided).isGreaterThan(100);
    }

    @Test
    void hardWinsEveryGameThatItStarts() {
        var random = new SplittableRandom(2);
        var hard = REFEREE.computer(Computer.Level.HARD, random, Referee.NO_HURRY);
        for (int game = 0; game < 10; game++) {
            assertThat(REFEREE.points(hard, 0, hard)).isEqualTo(1);
        }
    }

    /** For the side that has just moved, seeing so many more plies. */
    private static int valueOf(Trail trail, int plies) {
        if (trail.winner().isPresent()) {
            return 1;
        }
        return plies == 0 || trail.isFull()
                ? 0
                : -IntStream.range(0, 9)
                        .filter(trail::isFree)
                        .map(cell -> valueOf(trail.with(trail.turn(), cell), plies - 1))
                        .max()
                        .orElseThrow();
    }
}
