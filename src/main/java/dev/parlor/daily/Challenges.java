package dev.parlor.daily;

import dev.parlor.catalog.Catalog;
import dev.parlor.daily.rules.Challenge;
import dev.parlor.engine.Board;
import dev.parlor.leaderboard.BoardGuard;
import dev.parlor.room.ModeHook;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The games that have a daily challenge. */
@Component
class Challenges implements ModeHook.Source, BoardGuard {
    private final List<Challenge<?, ?>> all;
    private final Catalog catalog;
    private final Calendar calendar;
    private final Draws draws;
    private final Attempts attempts;

    Challenges(Catalog catalog, Calendar calendar, Draws draws, Attempts attempts) {
        this.catalog = catalog;
        all = catalog.registered().stream()
                .flatMap(game -> game.otherRulesFor(Challenge.MODE).stream())
                .<Challenge<?, ?>>map(rules -> (Challenge<?, ?>) rules)
                .toList();
        this.calendar = calendar;
        this.draws = draws;
        this.attempts = attempts;
    }

    /** Without those of games that the host has turned off. */
    List<Challenge<?, ?>> offered() {
        return all.stream().filter(challenge -> catalog.isOn(challenge.name())).toList();
    }

    @Override
    public List<ModeHook> hooks() {
        return all.stream()
                .<ModeHook>map(challenge -> new DailyHook(challenge, calendar, draws, attempts))
                .toList();
    }

    /** So that nobody waits for a draw, at midnight either. The first run leaves start-up the processor. */
    @Scheduled(initialDelay = 15, fixedDelay = 600, timeUnit = TimeUnit.SECONDS)
    void drawAhead() {
        drawFor(calendar.today());
        drawFor(calendar.today().plusDays(1));
    }

    private void drawFor(LocalDate day) {
        offered().forEach(challenge -> draws.drawIfMissing(challenge, day));
    }

    @Override
    public boolean rulesOut(Board board) {
        LocalDate today = calendar.today();
        return all.stream()
                .filter(challenge -> challenge.unlistedBoard(board.name()).isPresent())
                .anyMatch(challenge -> Calendar.parse(board.member())
                        .filter(day -> day.equals(today)
                                || (day.isBefore(today) && draws.gamesOf(day).contains(challenge.name())))
                        .isEmpty());
    }
}
