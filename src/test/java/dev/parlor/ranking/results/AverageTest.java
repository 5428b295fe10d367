package dev.parlor.ranking.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AverageTest {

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
        assertThat(totalsOf("1 2 3 4").averageOf5().bestMs()).isNull();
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
        assertThat(totalsOf("1 1 x x 10 20 30 40 99 99").averageOf5().bestMs()).isEqualTo(30);
    }

    /** Times, with an x for a failed attempt. */
    private static PersonalHistory totalsOf(String times) {
        var totals = new AttemptTotals();
        for (OptionalLong time : attempts(times)) {
            var attempt = new Attempt(new Attempt.Key("room", "board"), "player", 0);
            time.ifPresent(ms -> attempt.timeMs = ms);
            totals.add(attempt);
        }
        return totals.toHistory();
    }

    private static List<OptionalLong> attempts(String times) {
        return Stream.of(times.split(" "))
                .map(time -> time.equals("x") ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(time)))
                .toList();
    }
}
