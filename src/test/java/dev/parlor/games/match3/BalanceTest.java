package dev.parlor.games.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("long")
class BalanceTest {
    private static final int GAMES = 400;
    /** A move more or less is worth up to eight points, and 400 games have a standard error of up to 2.5. */
    private static final double TOLERANCE = 10;

    @ParameterizedTest
    @MethodSource("dev.parlor.games.match3.Course#all")
    void theBotWinsEachLevelAndBossFightAboutAsOftenAsIntended(Course course) {
        assertThat(course.play(course.moves(), 0, GAMES).winPercent()).isCloseTo(course.aim(), within(TOLERANCE));
    }
}
