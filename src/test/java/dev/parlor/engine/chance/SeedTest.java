package dev.parlor.engine.chance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Context;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SeedTest {
    private static final long BYTES_0_TO_7 = 0x0706050403020100L;
    private static final long BYTES_8_TO_15 = 0x0f0e0d0c0b0a0908L;

    /** The 16-byte vector of the SipHash reference implementation, by Aumasson and Bernstein. */
    @Test
    void hashesAsSipHashDoes() {
        assertThat(new Seed(BYTES_0_TO_7, BYTES_8_TO_15).hash(BYTES_0_TO_7, BYTES_8_TO_15))
                .isEqualTo(0x3f2acc7f57c29bdbL);
    }

    @Test
    void valuesAreSpreadEvenly() {
        var counts = new int[7];
        for (int position = 0; position < 70_000; position++) {
            counts[new Seed(1, 2).below(7, 3, position)]++;
        }

        assertThat(Arrays.stream(counts)).allSatisfy(count -> assertThat(count).isBetween(9_600, 10_400));
    }

    @Test
    void staysOutOfLogs() {
        assertThat(new Context(0, new Seed(123456, 654321)).toString()).doesNotContain("123456", "654321");
    }
}
