package dev.parlor.games.match3;

import static dev.parlor.engine.Refusal.Code.BAD_REQUEST;
import static dev.parlor.engine.Refusal.Code.LOCKED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.Decision;
import dev.parlor.engine.progress.Progress;
import dev.parlor.games.match3.Match3Command.Swap;
import dev.parlor.games.match3.adventure.Journey;
import dev.parlor.games.match3.model.Booster;
import dev.parlor.games.match3.model.Companion;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Special;
import dev.parlor.games.match3.model.SpecialAt;
import dev.parlor.games.match3.model.Stock;
import dev.parlor.platform.json.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JourneyTest {
    private static Decision open(int level, Optional<Companion> companion, Progress progress) {
        return Table.GAME.open(
                Table.opening(Modes.ADVENTURE, new Modes.AdventureOptions(level, companion), progress, 1));
    }

    private static View firstLevelWith(Companion companion) {
        return View.of(Table.GAME.start(Table.eventsOf(open(1, Optional.of(companion), Table.starsUpTo(40, 1)))));
    }

    @Test
    void levelsUnlockInTurn() {
        assertThat(open(1, Optional.empty(), Progress.NONE)).isInstanceOf(Decision.Accepted.class);
        assertThat(open(3, Optional.empty(), Table.starsUpTo(2, 1))).isInstanceOf(Decision.Accepted.class);
        assertThat(open(4, Optional.empty(), Table.starsUpTo(2, 3)))
                .isEqualTo(LOCKED.because("level 4 opens when level 3 is won").withCause("level-locked", 4, 3));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1, 41})
    void aLevelThatDoesNotExistIsABadRequest(int level) {
        assertThat(open(level, Optional.empty(), Table.starsUpTo(40, 3)))
                .isEqualTo(BAD_REQUEST.because("level must be 1 to 40").withCause("no-such-level", level, 40));
    }

    @Test
    void theNewestCompanionComesAlongAndOneNotYetMetIsLocked() {
        assertThat(Table.level(Table.GAME, 5, 1).view().companion()).isEmpty();
        assertThat(Table.level(Table.GAME, 16, 1).view().companion()).contains(Companion.BADGER);
        assertThat(open(1, Optional.of(Companion.OWL), Table.starsUpTo(34, 3)))
                .isEqualTo(LOCKED.because("that companion joins when level 35 is won"));
    }

    @Test
    void companionsBringTheirPowersAndAreNoBoosters() {
        assertThat(firstLevelWith(Companion.FIREFLY).specials())
                .extracting(SpecialAt::special)
                .containsExactly(Special.ROW_BLASTER);
        assertThat(firstLevelWith(Companion.OWL).specials())
                .extracting(SpecialAt::special)
                .containsExactly(Special.COLOUR_BOMB);
        assertThat(firstLevelWith(Companion.TORTOISE).movesLeft())
                .isEqualTo(Table.LEVELS.get(0).moves() + 2);
        assertThat(firstLevelWith(Companion.TORTOISE).boosted()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 5, 7, 9})
    void aCompanionsGiftNeverSpoilsTheLessonSwap(int number) {
        for (int seed = 0; seed < 200; seed++) {
            var table = Table.open(
                    Modes.ADVENTURE,
                    new Modes.AdventureOptions(number, Optional.of(Companion.OWL)),
                    Table.starsUpTo(40, 1),
                    seed);
            Move lesson = table.view().level().orElseThrow().lessonSwap().orElseThrow();

            assertThat(table.ask(new Swap(lesson.from(), lesson.to()))).isInstanceOf(Decision.Accepted.class);
        }
    }

    @Test
    void theOverviewShowsTheMapAndWhatStarsEarnedLessWhatWasSpent() {
        var counters = new HashMap<>(Table.starsUpTo(6, 3).counters());
        counters.putAll(Map.of("spent.hammer", 1L, "score.2", 4_200L, "best.timed", 900L));

        var overview = (Overview) Table.GAME.overview(new Progress(counters));

        assertThat(overview.stars()).isEqualTo(18);
        assertThat(overview.boosters())
                .containsExactly(
                        new Stock(Booster.HAMMER, 1, 2),
                        new Stock(Booster.SHUFFLE, 1, 1),
                        new Stock(Booster.EXTRA_MOVES, 1, 1));
        assertThat(overview.nextReward()).contains(new Journey.Reward(Booster.SHUFFLE, 20));
        assertThat(overview.levels())
                .hasSize(40)
                .filteredOn(Overview.Stop::unlocked)
                .hasSize(7);
        assertThat(overview.levels().get(1).bestScore()).isEqualTo(4_200);
        assertThat(overview.companions())
                .extracting(Overview.Friend::unlocked)
                .containsExactly(true, false, false, false);
        assertThat(Json.write(overview)).contains("\"bests\":{\"classic\":0,\"timed\":900,\"endless\":0}");
    }

    @Test
    void noRewardIsPromisedPastTheLastStar() {
        assertThat(new Journey(Table.LEVELS, Table.starsUpTo(40, 3)).nextReward())
                .isEmpty();
    }
}
