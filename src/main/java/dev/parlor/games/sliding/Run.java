package dev.parlor.games.sliding;

import dev.parlor.engine.events.Event;
import dev.parlor.engine.events.Finished;
import dev.parlor.games.sliding.SlidingEvent.ClockStarted;
import dev.parlor.games.sliding.SlidingEvent.Dealt;
import dev.parlor.games.sliding.SlidingEvent.Helped;
import dev.parlor.games.sliding.SlidingEvent.Slid;
import dev.parlor.games.sliding.SlidingEvent.Solved;
import dev.parlor.games.sliding.SlidingEvent.Undone;
import dev.parlor.games.sliding.SlidingEvent.Unranked;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of one attempt at one deal.
 *
 * @param undoCells the cells that take back the latest slides, the next one last
 * @param movesBeforeSolution the moves that stood when the solver first showed the whole way
 */
record Run(
        Tiles deal,
        Tiles tiles,
        int moves,
        List<Integer> undoCells,
        Clock clock,
        boolean helped,
        Optional<Integer> movesBeforeSolution,
        @Nullable WhyUnranked unranked) {
    /** Bounded, so that a move costs the same however long the run. */
    static final int UNDO_DEPTH = 200;

    static Run of(Dealt dealt) {
        Tiles deal = Tiles.of(dealt.rows(), dealt.cols(), dealt.tiles());
        return new Run(
                deal,
                deal,
                0,
                List.of(),
                new Clock(dealt.lookUntil().orElse(null), null, null),
                false,
                Optional.empty(),
                null);
    }

    Run after(Event event) {
        if (event instanceof Slid slid) {
            var kept = undoCells.stream().skip(undoCells.size() < UNDO_DEPTH ? 0 : 1);
            var cells = Stream.concat(kept, Stream.of(slid.blank())).toList();
            return moved(slid.cell(), moves + tiles.distance(slid.cell(), slid.blank()), cells);
        }
        if (event instanceof Undone undone) {
            var cells = List.copyOf(undoCells.subList(0, undoCells.size() - 1));
            return moved(undone.cell(), moves - tiles.distance(undone.cell(), undone.blank()), cells);
        }
        if (event instanceof ClockStarted started) {
            return with(clock.started(started.at()));
        }
        if (event instanceof Solved solved) {
            return with(clock.stopped(solved.timeMs()));
        }

        if (event instanceof Helped taken) {
            var before =
                    movesBeforeSolution.or(() -> Optional.of(moves).filter(count -> taken.help() == Help.SOLUTION));
            return new Run(deal, tiles, moves, undoCells, clock, true, before, unranked);
        }
        if (event instanceof Unranked cause) {
            return with(cause.why());
        }
        if (event instanceof Finished && clock.timeMs() == null) {
            return with(new Clock(null, clock.startedAt(), null)).with(whyUnrankedIfLeft());
        }
        return this;
    }

    /** Help taken earlier does not hide how a ranked run was left. */
    WhyUnranked whyUnrankedIfLeft() {
        if (unranked != null && isPractice()) {
            return unranked;
        }
        return clock.startedAt() == null ? WhyUnranked.NOT_STARTED : WhyUnranked.GIVEN_UP;
    }

    boolean isPractice() {
        return unranked == WhyUnranked.PRACTICE_PUZZLE || unranked == WhyUnranked.CHOSEN_POSITION;
    }

    private Run moved(int cell, int newMoves, List<Integer> newUndoCells) {
        return new Run(deal, tiles.slide(cell), newMoves, newUndoCells, clock, helped, movesBeforeSolution, unranked);
    }

    Run with(Clock newClock) {
        return new Run(deal, tiles, moves, undoCells, newClock, helped, movesBeforeSolution, unranked);
    }

    private Run with(WhyUnranked why) {
        return new Run(deal, tiles, moves, undoCells, clock, helped, movesBeforeSolution, why);
    }

    View view() {
        return new View(
                tiles.rows(),
                tiles.cols(),
                tiles.numbers(),
                moves,
                deal.numbers(),
                undoCells,
                clock.lookUntil(),
                clock.startedAt(),
                clock.timeMs(),
                helped,
                movesBeforeSolution,
                unranked);
    }

    record View(
            int rows,
            int cols,
            List<Integer> tiles,
            int moves,
            List<Integer> deal,
            List<Integer> undoCells,
            @Nullable Long lookUntil,
            @Nullable Long startedAt,
            @Nullable Long timeMs,
            boolean helped,
            Optional<Integer> movesBeforeSolution,
            @Nullable WhyUnranked unranked) {}
}
