package dev.parlor.features.daily;

import dev.parlor.engine.daily.Daily;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.platform.http.Operation;
import dev.parlor.platform.http.Problem;
import dev.parlor.ranking.boards.Entry;
import dev.parlor.ranking.boards.Leaderboards;
import dev.parlor.ranking.boards.Period;
import dev.parlor.rooms.parents.RoomEnds;
import java.security.Principal;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Tells of today's challenges and the past ones. A caller with credentials also learns how they did. */
@RestController
class DailyController {
    private static final int LEADERS = 5;
    private static final int DAYS_ON_PAGE = 7;

    record Own(String room, Attempts.Status status, Optional<Long> score, Optional<Integer> rank) {}

    record Item(String game, String board, boolean timed, long total, List<Entry> leaders, Optional<Own> attempt) {}

    record Day(String day, List<Item> challenges) {}

    record Today(
            String day, long at, long endsAt, Optional<String> link, Optional<Streak> streak, List<Item> challenges) {}

    /** The next page is the one before {@code next}. */
    record Archive(List<Day> days, Optional<String> next) {}

    private final Dailies challenges;
    private final Calendar calendar;
    private final Draws draws;
    private final Attempts attempts;
    private final Leaderboards leaderboards;
    private final RoomEnds ends;

    DailyController(
            Dailies challenges,
            Calendar calendar,
            Draws draws,
            Attempts attempts,
            Leaderboards leaderboards,
            RoomEnds ends) {
        this.ends = ends;
        this.challenges = challenges;
        this.calendar = calendar;
        this.draws = draws;
        this.attempts = attempts;
        this.leaderboards = leaderboards;
    }

    @Operation("Today's challenges")
    @GetMapping("/api/daily")
    Today today(@Nullable Principal caller) {
        LocalDate today = calendar.today();
        Optional<String> player = settled(caller);
        return new Today(
                today.toString(),
                calendar.clock().millis(),
                calendar.endOf(today),
                Optional.of(calendar.settings().publicUrl())
                        .filter(url -> !url.isEmpty())
                        .map(url -> url + "/daily"),
                player.map(id -> Streak.of(attempts.daysCompleted(id), today)),
                challenges.offered().stream()
                        .map(challenge -> item(challenge, today, player, LEADERS))
                        .toList());
    }

    @Operation("A page of earlier daily challenges")
    @GetMapping("/api/daily/archive")
    Archive archive(@RequestParam Optional<String> before, @Nullable Principal caller) {
        LocalDate until = before.map(text -> Calendar.parse(text)
                        .orElseThrow(() -> Problem.badRequest("before must be a day such as 2026-01-31")))
                .filter(calendar.today()::isAfter)
                .orElseGet(calendar::today);
        Optional<String> player = settled(caller);
        List<LocalDate> days = draws.daysBefore(until, DAYS_ON_PAGE + 1);
        return new Archive(
                days.stream().limit(DAYS_ON_PAGE).map(day -> past(day, player)).toList(),
                days.size() > DAYS_ON_PAGE
                        ? Optional.of(days.get(DAYS_ON_PAGE - 1).toString())
                        : Optional.empty());
    }

    /** The caller, whose finished attempts are all counted by the time that this returns. */
    private Optional<String> settled(@Nullable Principal caller) {
        Optional<String> player = Optional.ofNullable(caller).map(Principal::getName);
        player.flatMap(ends::settle).ifPresent(CompletableFuture::join);
        return player;
    }

    private Day past(LocalDate day, Optional<String> player) {
        List<String> drawn = draws.gamesOf(day);
        return new Day(
                day.toString(),
                challenges.offered().stream()
                        .filter(challenge -> drawn.contains(challenge.name()))
                        .map(challenge -> item(challenge, day, player, 1))
                        .toList());
    }

    private Item item(Daily<?, ?> challenge, LocalDate day, Optional<String> player, int leaders) {
        Leaderboard board = challenge.boardOf(day.toString());
        Leaderboards.Page top = leaderboards.page(board, Period.ALL, 0, leaders, player.orElse(null));
        Optional<Own> own = player.flatMap(id -> attempts.find(id, day.toString(), challenge.name())
                .map(attempt -> new Own(
                        attempt.room(),
                        attempt.status(),
                        attempt.score(),
                        top.own().map(Entry::rank))));
        return new Item(challenge.name(), board.name(), board.kind().isTimed(), top.total(), top.entries(), own);
    }
}
