package dev.parlor.games.match3;

import dev.parlor.games.match3.model.Boss;
import dev.parlor.games.match3.model.Clock;
import dev.parlor.games.match3.model.Companion;
import dev.parlor.games.match3.model.Goal;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Layout;
import dev.parlor.games.match3.model.Match3Event.Judged;
import dev.parlor.games.match3.model.Match3Event.Prepared;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Riddle;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.model.SpecialAt;
import dev.parlor.games.match3.model.Stage;
import dev.parlor.games.match3.model.Stock;
import dev.parlor.games.match3.model.Threat;
import dev.parlor.games.match3.rules.Tally;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that a page needs to draw a run. */
record View(
        int rows,
        int cols,
        List<@Nullable Integer> gems,
        List<SpecialAt> specials,
        List<Integer> stones,
        List<Integer> holes,
        List<Layout.Cover> obstacles,
        int colours,
        long score,
        @Nullable Integer movesLeft,
        List<Integer> starScores,
        int stars,
        List<Goal> goals,
        List<Integer> done,
        Optional<Stage> level,
        Optional<Boss> boss,
        Optional<Threat> threat,
        Optional<Boolean> cornered,
        Optional<Riddle> riddle,
        Optional<Companion> companion,
        List<Stock> boosters,
        boolean boosted,
        Optional<Integer> offeredMoves,
        Optional<Long> readyAt,
        Optional<Long> endsAt,
        Optional<Move> hint,
        Optional<Boolean> veiled) {

    static View of(Run run) {
        return of(run, run.copyOfGrid(), false);
    }

    /** With every cell empty. */
    static View veiled(Run run) {
        Grid grid = run.copyOfGrid();
        return of(run, new Grid(grid.rows(), grid.cols()), true);
    }

    private static View of(Run run, Grid grid, boolean veiled) {
        Layout board = Layout.of(grid);
        Prepared terms = run.terms();
        int starsSoFar = run.over() ? 0 : Tally.stars(terms.starScores(), run.score());
        return new View(
                board.rows(),
                board.cols(),
                board.gems(),
                board.specials(),
                board.stones(),
                board.holes(),
                board.obstacles(),
                terms.colours(),
                run.score(),
                run.movesLeft().orElse(null),
                terms.starScores(),
                run.verdict().map(Judged::stars).orElse(starsSoFar),
                terms.goals(),
                run.done(),
                terms.level(),
                terms.boss(),
                run.threat(),
                run.cornered() ? Optional.of(true) : Optional.empty(),
                terms.riddle(),
                terms.companion(),
                run.boosters(),
                run.boosted(),
                Optional.of(run.offeredMoves()).filter(moves -> moves > 0),
                run.clock().map(Clock::readyAt),
                run.clock().map(Clock::endsAt),
                veiled || run.over() || run.offeredMoves() > 0 ? Optional.empty() : run.hint(),
                veiled ? Optional.of(true) : Optional.empty());
    }
}
