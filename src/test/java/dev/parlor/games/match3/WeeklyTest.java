package dev.parlor.games.match3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Opening;
import dev.parlor.engine.Refusal;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Event;
import dev.parlor.engine.progress.Progress;
import dev.parlor.games.match3.islands.Festivals;
import dev.parlor.games.match3.islands.Trial;
import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Match3Event.Judged;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Run;
import dev.parlor.platform.json.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeeklyTest {
    private static final Weekly WEEKLY = new Weekly(Table.GAME);
    private static final String WEEK = "2027-01-04";
    private static final Progress FOUR_WON = new Progress(
            Map.of("week.2027-01-04.1", 1L, "week.2027-01-04.2", 1L, "week.2027-01-04.3", 1L, "week.2027-01-04.4", 1L));

    @ParameterizedTest
    @CsvSource({"1, 2, JELLY", "2, 5, ICE", "3, 4, CHAINS", "4, 1, STONES"})
    void aTrialHasItsFestivalsGoalAndItsProofWinsThreeStars(int island, int number, Goal.Kind kind) {
        var options = new Weekly.Options(WEEK, island, number);
        var seed = new Seed(island, number);
        Trial trial = Json.MAPPER.readValue(Json.write(WEEKLY.draw(options, seed)), Trial.class);

        assertThat(trial.goals().get(0).kind()).isEqualTo(kind);
        assertThat(trial.starScores()).isSorted().doesNotHaveDuplicates().hasSize(3);
        assertThat(proved(options, trial, seed).verdict().map(Judged::stars)).contains(3);
    }

    @Test
    void theSeedAloneDecidesTheDraw() {
        var options = new Weekly.Options(WEEK, 1, 1);
        String drawn = Json.write(WEEKLY.draw(options, new Seed(1, 2)));

        assertThat(Json.write(WEEKLY.draw(options, new Seed(1, 2)))).isEqualTo(drawn);
        assertThat(Json.write(WEEKLY.draw(options, new Seed(1, 3)))).isNotEqualTo(drawn);
    }

    @Test
    void lastWeeksWinsOpenNoTrial() {
        var options = new Weekly.Options("2027-01-11", 1, 2);
        var seed = new Seed(1, 2);

        assertThat(open(options, WEEKLY.draw(options, seed), seed))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.arguments()).containsExactly("trial-locked", 2, 1));
    }

    /** The levels' own bot plays each trial, and it has no part in the draw. This prints the table of the docs. */
    @Test
    @Tag("long")
    void trialsAreProvedAndGrowHarderInEveryFestival() {
        int weeks = Integer.getInteger("weeks", 4);
        int games = 10;
        for (int island = 1; island <= 4; island++) {
            var percents = new int[Festivals.TRIALS];
            long slowestMs = 0;
            for (int number = 1; number <= Festivals.TRIALS; number++) {
                var options = new Weekly.Options(WEEK, island, number);
                int wins = 0;
                for (int week = 0; week < weeks; week++) {
                    var seed = new Seed(week, 10L * island + number);
                    long start = System.nanoTime();
                    Trial trial = WEEKLY.draw(options, seed);
                    slowestMs = Math.max(slowestMs, (System.nanoTime() - start) / 1_000_000);
                    assertThat(proved(options, trial, seed).verdict().map(Judged::stars))
                            .contains(3);
                    for (int game = 0; game < games; game++) {
                        wins += botWins(options, trial, seed, new Bot(game)) ? 1 : 0;
                    }
                }
                percents[number - 1] = 100 * wins / (weeks * games);
            }
            System.out.printf(
                    "festival %d: the bot wins %s %%; the slowest draw took %d ms%n",
                    island, Arrays.toString(percents), slowestMs);
            assertThat(percents[0]).isGreaterThan(80).isGreaterThan(percents[4]);
            assertThat(percents[4]).isGreaterThan(40);
        }
    }

    private static boolean botWins(Weekly.Options options, Trial trial, Seed seed, Bot bot) {
        Run run = WEEKLY.start(Table.eventsOf(open(options, trial, seed)));
        while (run.verdict().isEmpty()) {
            run = after(run, List.of(bot.choose(View.of(run))), seed);
        }
        return run.verdict().get().won();
    }

    private static Run proved(Weekly.Options options, Trial trial, Seed seed) {
        return after(WEEKLY.start(Table.eventsOf(open(options, trial, seed))), trial.proof(), seed);
    }

    private static Run after(Run start, List<Move> swaps, Seed seed) {
        Run run = start;
        for (Move swap : swaps) {
            var command = new Match3Command.Swap(swap.from(), swap.to());
            for (Event event : Table.eventsOf(Table.GAME.decide(run, 0, command, new Context(0, seed)))) {
                run = Table.GAME.evolve(run, event);
            }
        }
        return run;
    }

    private static Decision open(Weekly.Options options, Trial trial, Seed seed) {
        return WEEKLY.open(new Opening(Weekly.MODE, new Weekly.Drawn(options, trial), FOUR_WON, new Context(0, seed)));
    }
}
