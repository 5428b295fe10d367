package dev.parlor.games.sliding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Reason;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AverageTest {
    private static final String ONE_MOVE_TO_GO = "1 2 3 / 4 5 6 / 7 . 8";

    @Test
    void theBestAndTheWorstAreDropped() {
        assertThat(Average.OF_5.latest(attempts("30 1 900 10 20"))).hasValue(20);
    }

    @Test
    void onlyOneOfEqualTimesIsDroppedAndTheMeanIsRounded() {
        assertThat(Average.OF_5.latest(attempts("10 10 11 11 11"))).hasValue(11);
        assertThat(Average.OF_5.latest(attempts("10 10 10 11 11"))).hasValue(10);
    }

    @Test
    void aFailedAttemptIsTheWorst() {
        assertThat(Average.OF_5.latest(attempts("30 1 x 900 60"))).hasValue(330);
    }

    @Test
    void twoFailedAttemptsVoidItUntilOneDropsOut() {
        assertThat(Average.OF_5.latest(attempts("x 10 x 20 30"))).isEmpty();
        assertThat(Average.OF_5.latest(attempts("x 10 x 20 30 40"))).hasValue(30);
    }

    @Test
    void tooFewAttemptsMakeNone() {
        assertThat(Average.OF_5.latest(attempts("1 2 3 4"))).isEmpty();
        assertThat(Average.OF_5.best(attempts("1 2 3 4"))).isEmpty();
    }

    @Test
    void twelveFollowTheSameRules() {
        assertThat(Average.OF_12.latest(attempts("1 x 10 20 30 40 50 60 70 80 90 100")))
                .hasValue(55);
        assertThat(Average.OF_12.latest(attempts("x x 10 20 30 40 50 60 70 80 90 100")))
                .isEmpty();
    }

    @Test
    void theBestIsOfAttemptsInARow() {
        assertThat(Average.OF_5.best(attempts("1 1 x x 10 20 30 40 99 99"))).hasValue(30);
    }

    @Test
    void aRankedRunIsAnAttemptOnceItsClockStarts() {
        var solved = Table.ranked(ONE_MOVE_TO_GO).at(17_000).slide(8);
        var helped = Table.ranked(ONE_MOVE_TO_GO).take("hint").at(17_000).slide(8);
        var givenUp = Table.ranked(ONE_MOVE_TO_GO).slide(6).leave(Reason.ABORTED);
        var dealtAgain = Table.ranked(ONE_MOVE_TO_GO).leave(Reason.ABORTED);
        var practice = Table.opened("practice", "{}").leave(Reason.ABORTED);

        assertThat(Attempt.of(solved.ranking())).contains(Attempt.solvedIn(2_000));
        assertThat(Attempt.of(helped.ranking())).contains(Attempt.FAILED);
        assertThat(Attempt.of(givenUp.ranking())).contains(Attempt.FAILED);
        assertThat(Attempt.of(dealtAgain.ranking())).isEmpty();
        assertThat(Attempt.of(practice.ranking())).isEmpty();
    }

    /** Times, with an x for a failed attempt. */
    private static List<Attempt> attempts(String times) {
        return Stream.of(times.split(" "))
                .map(time -> time.equals("x") ? Attempt.FAILED : Attempt.solvedIn(Long.parseLong(time)))
                .toList();
    }
}
