package dev.parlor.games.match3;

import dev.parlor.engine.Context;
import dev.parlor.engine.Decision;
import dev.parlor.engine.Ruleset;
import dev.parlor.engine.chance.Seed;
import dev.parlor.engine.events.Event;
import dev.parlor.games.match3.islands.Sketch;
import dev.parlor.games.match3.islands.Trial;
import dev.parlor.games.match3.model.Grid;
import dev.parlor.games.match3.model.Layout;
import dev.parlor.games.match3.model.Match3Event.Judged;
import dev.parlor.games.match3.model.Move;
import dev.parlor.games.match3.model.Piece;
import dev.parlor.games.match3.model.Run;
import dev.parlor.games.match3.model.Stage;
import dev.parlor.games.match3.rules.Dealer;
import dev.parlor.games.match3.rules.Supply;
import dev.parlor.games.match3.rules.Swaps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Draws a trial, and proves it by playing. A bot plays the board several times, and its middling game sets the moves and
 * the stars. It tries its swaps under a decoy seed, so it knows no more of the gems to come than a player does.
 *
 * @param seed the one that the trial's rooms will have
 */
record TrialDraw(Ruleset<Run> game, Stage stage, Seed seed) {
    private static final long STREAM = -7_001;
    private static final int MOST_SKETCHES = 200;
    private static final int GAMES = 7;
    private static final int FEWEST_NEEDED = 10;
    private static final int MOST_NEEDED = 20;
    private static final int PATIENCE = 30;

    /** The moves that each trial gives, as a factor of what the bot needs. */
    private static final List<Double> SLACK = List.of(2.0, 1.8, 1.6, 1.45, 1.3);

    // Worths to the bot, where a point is 1.
    private static final int GOAL_UNIT = 200;
    private static final int STONE_STEP = 300;
    private static final int SPECIAL = 300;

    private record Played(List<Move> swaps, long score) {}

    Trial draw() {
        RandomGenerator random = seed.stream(STREAM);
        return Stream.generate(() -> attempt(random))
                .limit(MOST_SKETCHES)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no sketch of " + stage + " could be won"));
    }

    private Optional<Trial> attempt(RandomGenerator random) {
        Sketch sketch = Sketch.of(stage.chapter(), stage.number(), random);
        Optional<Layout> board = new Dealer(Trial.COLOURS, Supply.forDeal(newSeed(random)))
                .deal(sketch.plan())
                .map(Layout::of);
        if (board.isEmpty()) {
            return Optional.empty();
        }
        var loose = new Trial(board.get(), PATIENCE, sketch.goals(), List.of(), List.of());
        List<List<Move>> wins = Stream.generate(() -> botsWin(loose, random))
                .limit(GAMES)
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingInt(List::size))
                .toList();
        int needed = wins.size() < GAMES - 1 ? PATIENCE : wins.get(GAMES / 2).size();
        if (needed < FEWEST_NEEDED || needed > MOST_NEEDED) {
            return Optional.empty();
        }
        int moves = (int) Math.ceil(needed * SLACK.get(stage.number() - 1));
        return Optional.of(withStars(new Trial(loose.board(), moves, loose.goals(), List.of(), List.of()), wins));
    }

    /** Moves that are left over score too, so the wins are played again under the trial's own limit. */
    private Trial withStars(Trial trial, List<List<Move>> wins) {
        List<Played> played = wins.stream()
                .filter(swaps -> swaps.size() <= trial.moves())
                .map(swaps -> new Played(swaps, replay(trial, swaps).score()))
                .sorted(Comparator.comparingLong(Played::score))
                .toList();
        Played middling = played.get(played.size() / 2);
        List<Integer> starScores = Stream.of(30, 65, 95)
                .map(percent -> (int) (middling.score() * percent / 100 / 100 * 100))
                .toList();
        return new Trial(trial.board(), trial.moves(), trial.goals(), starScores, middling.swaps());
    }

    Run replay(Trial trial, List<Move> swaps) {
        Run run = opened(trial);
        for (Move swap : swaps) {
            run = after(run, swap, seed);
        }
        return run;
    }

    private Optional<List<Move>> botsWin(Trial trial, RandomGenerator random) {
        Run run = opened(trial);
        var swaps = new ArrayList<Move>();
        while (run.verdict().isEmpty()) {
            Move swap = choose(run, newSeed(random));
            swaps.add(swap);
            run = after(run, swap, seed);
        }
        return run.verdict().filter(Judged::won).map(won -> swaps);
    }

    private Move choose(Run run, Seed decoy) {
        Move best = run.hint().orElseThrow();
        long most = Long.MIN_VALUE;
        for (Move swap : Swaps.all(run.copyOfGrid())) {
            long worth = worth(after(run, swap, decoy));
            if (worth > most) {
                best = swap;
                most = worth;
            }
        }
        return best;
    }

    private static long worth(Run run) {
        if (run.verdict().filter(Judged::won).isPresent()) {
            return Long.MAX_VALUE;
        }
        Grid grid = run.copyOfGrid();
        int stoneSteps = grid.cellsWhere(cell -> grid.piece(cell) == Piece.STONE).stream()
                .mapToInt(cell -> grid.rows() - cell / grid.cols())
                .sum();
        long done = run.done().stream().mapToInt(Integer::intValue).sum();
        long specials = Layout.of(grid).specials().size();
        return run.score() + GOAL_UNIT * done + SPECIAL * specials - (long) STONE_STEP * stoneSteps;
    }

    private Run opened(Trial trial) {
        return game.start(((Decision.Accepted) Weekly.begin(stage, trial, new Context(0, seed))).events());
    }

    private Run after(Run run, Move swap, Seed chance) {
        var command = new Match3Command.Swap(swap.from(), swap.to());
        Run next = run;
        for (Event event : ((Decision.Accepted) game.decide(run, 0, command, new Context(0, chance))).events()) {
            next = game.evolve(next, event);
        }
        return next;
    }

    private static Seed newSeed(RandomGenerator random) {
        return new Seed(random.nextLong(), random.nextLong());
    }
}
