package dev.parlor.ranking.ratings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.ranking.ratings.Glicko2.Played;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class Glicko2Test {
    /** The worked example in Mark Glickman's description of the system, whose own figures are rounded on the way. */
    private static final Glicko2 EXAMPLE = new Glicko2(1500, 200, 0.06)
            .after(List.of(
                    new Played(new Glicko2(1400, 30, 0.06), 1),
                    new Played(new Glicko2(1550, 100, 0.06), 0),
                    new Played(new Glicko2(1700, 300, 0.06), 0)));

    @Test
    void reproducesThePublishedExample() {
        assertThat(EXAMPLE.rating()).isCloseTo(1464.06, within(0.02));
        assertThat(EXAMPLE.deviation()).isCloseTo(151.52, within(0.005));
        assertThat(EXAMPLE.volatility()).isCloseTo(0.05999, within(0.00001));
    }

    /** The same example, computed without rounding on the way. */
    @Test
    void reproducesTheExampleAtFullPrecision() {
        assertThat(EXAMPLE.rating()).isCloseTo(1464.050671, within(1e-5));
        assertThat(EXAMPLE.deviation()).isCloseTo(151.516524, within(1e-5));
        assertThat(EXAMPLE.volatility()).isCloseTo(0.05999598, within(1e-7));
    }

    @Test
    void aYearWithoutAGameTakesADeviationFrom60To110AndNoneGrowsPastANewcomers() {
        var known = new Glicko2(1700, 60, 0.06);

        assertThat(known.afterIdling(Duration.ofDays(365).toMillis())).isEqualTo(new Glicko2(1700, 110, 0.06));
        assertThat(known.afterIdling(Duration.ofDays(36_500).toMillis()).deviation())
                .isEqualTo(350);
        assertThat(known.afterIdling(-1)).isEqualTo(known);
    }

    @Property(seed = "1")
    void aWinGainsAndALossCosts(
            @ForAll @DoubleRange(min = 0, max = 3500) double mine,
            @ForAll @DoubleRange(min = 0, max = 3500) double theirs,
            @ForAll @DoubleRange(min = 30, max = 350) double deviation) {
        var before = new Glicko2(mine, deviation, 0.06);
        var opponent = new Glicko2(theirs, 60, 0.06);

        assertThat(before.after(List.of(new Played(opponent, 1))).rating()).isGreaterThan(mine);
        assertThat(before.after(List.of(new Played(opponent, 0))).rating()).isLessThan(mine);
    }
}
