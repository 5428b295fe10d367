package dev.parlor.daily;

import dev.parlor.catalog.Catalog;
import dev.parlor.daily.rules.Challenge;
import dev.parlor.engine.Board;
import dev.parlor.leaderboard.BoardGuard;
import dev.parlor.room.ModeHook;
import dev.parlor.room.RoomEnds;
import java.time.LocalDate;
import java.util.List;
import org.springframework.stereotype.Component;

/** The games that have a daily challenge. */
@Component
class Challenges implements ModeHook.Source, BoardGuard {
    private final List<Challenge<?, ?>> all;
    private final Catalog catalog;
    private final Calendar calendar;
    private final Draws draws;
    private final Attempts attempts;
    private final RoomEnds ends;

    Challenges(Catalog catalog, Calendar calendar, Draws draws, Attempts attempts, RoomEnds ends) {
        this.catalog = catalog;
        this.ends = ends;
        all = catalog.allGames().stream()
                .flatMap(game -> game.mode(Challenge.MODE.name()).stream())
                .<Challenge<?, ?>>map(mode -> (Challenge<?, ?>) mode.setup())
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
    public List<ModeHook<?>> hooks() {
        return all.stream()
                .<ModeHook<?>>map(challenge -> new DailyHook(challenge, calendar, draws, attempts, ends))
                .toList();
    }

    void drawFor(LocalDate day) {
        offered().forEach(challenge -> draws.drawIfMissing(challenge, day));
    }

    @Override
    public boolean rulesOut(Board board) {
        LocalDate today = calendar.today();
        return all.stream()
                .filter(challenge -> challenge.board(board.name()).isPresent())
                .anyMatch(challenge -> Calendar.parse(board.member())
                        .filter(day -> day.equals(today)
                                || (day.isBefore(today) && draws.gamesOf(day).contains(challenge.name())))
                        .isEmpty());
    }
}
