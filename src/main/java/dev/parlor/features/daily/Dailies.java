package dev.parlor.features.daily;

import dev.parlor.engine.Catalog;
import dev.parlor.engine.daily.Daily;
import dev.parlor.engine.ranking.Leaderboard;
import dev.parlor.ranking.boards.LeaderboardFamily;
import dev.parlor.rooms.opening.ModeHook;
import dev.parlor.rooms.parents.RoomEnds;
import java.time.LocalDate;
import java.util.List;
import org.springframework.stereotype.Component;

/** The games that have a daily challenge. */
@Component
class Dailies implements ModeHook.Source, LeaderboardFamily {
    private final List<Daily<?, ?>> all;
    private final Catalog catalog;
    private final Calendar calendar;
    private final Draws draws;
    private final Attempts attempts;
    private final RoomEnds ends;

    Dailies(Catalog catalog, Calendar calendar, Draws draws, Attempts attempts, RoomEnds ends) {
        this.catalog = catalog;
        this.ends = ends;
        all = catalog.allGames().stream()
                .flatMap(game -> game.mode(Daily.MODE.name()).stream())
                .<Daily<?, ?>>map(mode -> (Daily<?, ?>) mode.setup())
                .toList();
        this.calendar = calendar;
        this.draws = draws;
        this.attempts = attempts;
    }

    /** Without those of games that the host has turned off. */
    List<Daily<?, ?>> offered() {
        return all.stream().filter(daily -> catalog.isOn(daily.name())).toList();
    }

    @Override
    public List<ModeHook<?>> hooks() {
        return all.stream()
                .<ModeHook<?>>map(daily -> new DailyHook(daily, calendar, draws, attempts, ends))
                .toList();
    }

    void drawFor(LocalDate day) {
        offered().forEach(daily -> draws.drawIfMissing(daily, day));
    }

    @Override
    public boolean rulesOut(Leaderboard board) {
        LocalDate today = calendar.today();
        return all.stream()
                .filter(daily -> daily.board(board.name()).isPresent())
                .anyMatch(daily -> Calendar.parse(board.member())
                        .filter(day -> day.equals(today)
                                || (day.isBefore(today) && draws.gamesOf(day).contains(daily.name())))
                        .isEmpty());
    }
}
