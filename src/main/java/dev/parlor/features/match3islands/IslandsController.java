package dev.parlor.features.match3islands;

import dev.parlor.engine.progress.Progress;
import dev.parlor.features.daily.Calendar;
import dev.parlor.features.daily.Streaks;
import dev.parlor.games.match3.adventure.Gifts;
import dev.parlor.games.match3.adventure.Gifts.Gift;
import dev.parlor.games.match3.islands.Festivals;
import dev.parlor.games.match3.islands.Rebuilding;
import dev.parlor.platform.http.Operation;
import dev.parlor.players.progress.ProgressStore;
import java.security.Principal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class IslandsController {
    private static final int WEEK = 7;
    private static final int MOST_GIFTS = 12;

    private final Calendar calendar;
    private final Streaks streaks;
    private final ProgressStore store;

    IslandsController(Calendar calendar, Streaks streaks, ProgressStore store) {
        this.calendar = calendar;
        this.streaks = streaks;
        this.store = store;
    }

    @Operation("Match-3's rebuilt islands, this week's festival, and the boosters that dailies earn")
    @GetMapping("/api/me/match3/islands")
    Islands islands(Principal caller) {
        LocalDate today = calendar.today();
        // This comes first, since it waits for the gifts of a daily that has just ended.
        Streaks.Standing standing = streaks.of(caller.getName(), today);
        Progress progress = store.of(caller.getName(), Islands.GAME);
        Week week = Week.of(today);
        return new Islands(
                calendar.clock().millis(),
                Rebuilding.PIECES_AT,
                Rebuilding.of(progress),
                Festivals.allStars(progress),
                new Islands.Festival(
                        week.name(),
                        week.island(),
                        calendar.endOf(week.lastDay()),
                        Festivals.starsOf(progress, week.name())),
                new Islands.Dailies(
                        today.toString(),
                        calendar.endOf(today),
                        standing.streak(),
                        standing.isDoneToday(),
                        standing.open(),
                        daysRound(today, standing.streak() + (standing.isDoneToday() ? 0 : 1)),
                        Gifts.allIn(progress).stream().limit(MOST_GIFTS).toList()));
    }

    private static List<Islands.Day> daysRound(LocalDate today, int todaysStreak) {
        int first = todaysStreak - (todaysStreak - 1) % WEEK;
        return IntStream.range(first, first + WEEK)
                .mapToObj(streak -> new Islands.Day(
                        streak,
                        DailyGifts.of(today.plusDays((long) streak - todaysStreak), streak).stream()
                                .map(Gift::booster)
                                .toList()))
                .toList();
    }
}
