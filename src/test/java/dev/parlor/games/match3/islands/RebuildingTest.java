package dev.parlor.games.match3.islands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.progress.Progress;
import dev.parlor.games.match3.islands.Rebuilding.Island;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class RebuildingTest {
    private final Map<String, Long> counters = new HashMap<>();

    @Test
    void theFirstStarRebuildsTheFirstPiece() {
        assertThat(islands()).extracting(Island::pieces).containsExactly(0, 0, 0, 0);
        win(1, 1, 1);
        assertThat(islands()).extracting(Island::pieces).containsExactly(1, 0, 0, 0);
    }

    @Test
    void levelsAndBossesRebuildTheirOwnIsland() {
        win(1, 12, 2);
        counters.put("boss.stars.1", 1L);
        assertThat(islands()).extracting(Island::stars).containsExactly(21, 4, 0, 0);
        assertThat(islands()).extracting(Island::pieces).containsExactly(5, 1, 0, 0);
    }

    @Test
    void festivalStarsFillTheFirstIslandAndWaitUntilTheNextIsReached() {
        win(1, 9, 2);
        List.of(1, 2, 3, 4, 5).forEach(trial -> counters.put("week.2027-01-04." + trial, 3L));
        assertThat(islands()).extracting(Island::festivalStars).containsExactly(9, 0, 0, 0);
        win(10, 10, 1);
        assertThat(islands()).extracting(Island::festivalStars).containsExactly(8, 7, 0, 0);
        assertThat(islands()).extracting(Island::pieces).containsExactly(6, 2, 0, 0);
    }

    @Test
    void noStarEverTakesAPieceDown() {
        var random = new SplittableRandom(1);
        List<Island> before = islands();
        for (int step = 0; step < 400; step++) {
            String counter = random.nextInt(8) == 0
                    ? "week.2027-01-04." + random.nextInt(1, 6)
                    : Progress.starsCounter(random.nextInt(1, 41));
            counters.merge(counter, 1L, (stars, one) -> Math.min(3, stars + one));
            List<Island> after = islands();
            for (int island = 0; island < Rebuilding.ISLANDS; island++) {
                assertThat(after.get(island).stars())
                        .isGreaterThanOrEqualTo(before.get(island).stars());
            }
            before = after;
        }
        assertThat(before).extracting(Island::pieces).containsOnly(6);
    }

    private void win(int first, int last, long stars) {
        for (int level = first; level <= last; level++) {
            counters.put(Progress.starsCounter(level), stars);
        }
    }

    private List<Island> islands() {
        return Rebuilding.of(new Progress(Map.copyOf(counters)));
    }
}
