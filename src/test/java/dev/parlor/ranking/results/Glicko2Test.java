package dev.parlor.ranking.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.parlor.ranking.results.Glicko2.Played;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

    @Test
    void reproducesTheExampleAtFullPrecision() throws IOException {
        var reference = Path.of("../shared/data/glicko2-example.tsv");
        assumeTrue(Files.exists(reference), "Skipped: the reference data is not at " + reference);
        String[] expected = Files.readAllLines(reference).stream()
                .filter(line -> line.startsWith("after_full_precision"))
                .findFirst()
                .orElseThrow()
                .split("\t", -1);

        assertThat(EXAMPLE.rating()).isCloseTo(Double.parseDouble(expected[1]), within(1e-5));
        assertThat(EXAMPLE.deviation()).isCloseTo(Double.parseDouble(expected[2]), within(1e-5));
        assertThat(EXAMPLE.volatility()).isCloseTo(Double.parseDouble(expected[3]), within(1e-7));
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
